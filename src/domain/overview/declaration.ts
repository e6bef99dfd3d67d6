import { AUDIT_FIELDS, PRIVATE_TOPICS } from '../core/audit';
import { collection, permission } from '../core/declare';
import { anyOf, holding } from '../core/rules';

export const permissions = {
  'record.read': permission('The association', 'Read who did what'),
  'server.manage': permission('The association', 'Look after mail, backups and the sample content'),
};

const reserved = Object.entries(PRIVATE_TOPICS).map(([value, needed]) => ({
  field: 'topic' as const,
  value,
  permission: needed,
}));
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
