export const AUDIT_TOPICS = {
  role: 'Roles',
  member: 'Members',
  deletion: 'Deletions',
  export: 'Exports',
  link: 'Password links',
  price: 'Prices',
  settings: 'Settings',
  donation: 'Donation number',
};
export type AuditTopic = keyof typeof AUDIT_TOPICS;

export interface AuditRecord {
  id: string;
  topic: AuditTopic;
  what: string;
  by: string;
  created: string;
}

/** The files that admin screens make. A shopkeeper makes only the first. */
export const EXPORTS = ['orders', 'users', 'attendance', 'quiz results'] as const;
