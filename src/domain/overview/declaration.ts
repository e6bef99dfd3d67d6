import { AUDIT_FIELDS } from '../core/audit';
import { collection } from '../core/declare';
import { holding } from '../core/rules';

export const permissions = {
  'record.read': 'Read who did what',
  'server.manage': 'Look after mail, backups and the sample content',
};

export const collections = {
  audit: collection({
    fields: AUDIT_FIELDS,
    rules: { read: holding('record.read') },
    search: { permission: 'record.read', fields: ['what', 'by'], filters: ['topic', 'memberId'] },
  }),
};
