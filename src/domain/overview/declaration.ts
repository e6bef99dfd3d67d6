import { AUDIT_FIELDS } from '../core/audit';
import { collection, permission } from '../core/declare';
import { anyOf, holding } from '../core/rules';

export const permissions = {
  'record.read': permission('The association', 'Read who did what'),
  'server.manage': permission('The association', 'Look after mail, backups and the sample content'),
};

export const auditTopics = { deletion: 'Deletions', export: 'Exports', restore: 'Restores' };

/** Besides `record.read`, each of these topics takes the permission that shows the records that it is about. */
const reserved = [
  { field: 'topic', value: 'attendance', permission: 'events.manage' } as const,
  { field: 'topic', value: 'payer', permission: 'money.manage' } as const,
];
const unlessReserved = reserved.map((topic) => anyOf(`topic != "${topic.value}"`, holding(topic.permission)));

export const collections = {
  audit: collection({
    fields: AUDIT_FIELDS,
    serverFields: { keptTo: '' },
    keptTo: 'keptTo',
    rules: { read: [holding('record.read'), ...unlessReserved].join(' && ') },
    search: { permission: 'record.read', fields: ['what', 'by'], filters: ['topic', 'memberId'], reserved },
  }),
};
