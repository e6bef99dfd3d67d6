import { COLLECTIONS } from '@/domain/core/collections';
import { picturePath } from '@/domain/core/pictures';
import { resourceAddress } from '@/domain/resources/resource';
import { present, valuesOf } from '../core/support/records';

export function listResources(e: core.RequestEvent): void {
  if (!e.auth) throw new UnauthorizedError('Please sign in first.');
  const list = Array.from(e.app.findRecordsByFilter('resources', '', '-created', 0, 0), present).map((record) => {
    const resource = { ...valuesOf(record, COLLECTIONS.resources.fields), id: record.id };
    const { title, description } = resource;
    const image = picturePath('resources', resource, 'small');
    return { title, description, ...(image && { image }), url: resourceAddress(resource) };
  });
  e.response.header().set('Cache-Control', 'private, no-store');
  e.json(200, list);
}
