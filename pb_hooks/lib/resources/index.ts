import { COLLECTIONS } from '@/domain/core/collections';
import { picturePath } from '@/domain/core/pictures';
import { checkResource, RESOURCE_DETAILS, type ResourceDetails, resourceAddress } from '@/domain/resources/resource';
import { isInGroup } from '../core/access/groups';
import { checkedWith, type Invariant, madeFrom } from '../core/records/invariants';
import type { ServerPart } from '../core/server-part';
import { findByFilter, valuesOf } from '../core/support/records';

const fileOrLink: Invariant<'resources'> = (record, app) => {
  const [upload] = record.getUnsavedFiles('file');
  const hasFile = Boolean(upload ?? record.getString('file'));
  checkedWith<'resources', ResourceDetails>(RESOURCE_DETAILS, (typed) => checkResource(typed, hasFile))(record, app);
  record.set('size', upload?.size ?? (hasFile ? record.original().getInt('size') : 0));
};

export const server: ServerPart<'resources'> = {
  invariants: { resources: [fileOrLink, madeFrom('image', 'imageSmall')] },
};

export function listResources(e: core.RequestEvent): void {
  if (!e.auth) throw new UnauthorizedError('Please sign in first.');
  const open = findByFilter(e.app, 'resources', { sort: '-created' }).filter((record) =>
    isInGroup(e, record.getString('circle')),
  );
  const list = open.map((record) => {
    const resource = { ...valuesOf(record, COLLECTIONS.resources.fields), id: record.id };
    const { title, description } = resource;
    const image = picturePath('resources', resource, 'small');
    return { title, description, ...(image && { image }), url: resourceAddress(resource) };
  });
  e.response.header().set('Cache-Control', 'private, no-store');
  e.json(200, list);
}
