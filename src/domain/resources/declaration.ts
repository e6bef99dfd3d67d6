import { kind, permission } from '../core/declare';
import { PICTURE } from '../core/fields';
import { managedBy } from '../core/rules';
import { RESOURCE_DETAILS } from './resource';

export const permissions = { 'resources.manage': permission('Learning', 'Add and edit the library’s PDFs and links') };

export const collections = {
  resources: kind({
    audience: { group: 'circle' },
    setsUp: { offer: 'resources' },
    fields: { ...RESOURCE_DETAILS, file: '', size: 0, sample: false, created: '', ...PICTURE },
    serverFields: { updated: '' },
    sort: ({ created }) => created,
    rules: managedBy('resources.manage'),
    search: { permission: 'resources.manage', fields: ['title', 'description'] },
    audit: { name: ({ title }) => `the resource “${title}”` },
  }),
};
