import { AUDIT_FIELDS, PRIVATE_TOPICS } from '../core/audit';
import { collection } from '../core/declare';
import { anyOf, holding } from '../core/rules';

export const permissions = {
  'record.read': 'Read who did what',
  'server.manage': 'Look after mail, backups and the sample content',
};

const reserved = Object.entries(PRIVATE_TOPICS).map(([value, permission]) => ({
  field: 'topic' as const,
  value,
  permission,
}));
const unlessReserved = reserved.map(({ value, permission }) => anyOf(`topic != "${value}"`, holding(permission)));

export const collections = {
  audit: collection({
    fields: AUDIT_FIELDS,
    serverFields: { keptTo: '' },
    keptTo: 'keptTo',
    rules: { read: [holding('record.read'), ...unlessReserved].join(' && ') },
    search: { permission: 'record.read', fields: ['what', 'by'], filters: ['topic', 'memberId'], reserved },
  }),
};
