import type { Gathered } from './registry';

export const AUDIT_TOPICS = {
  role: 'Roles',
  member: 'Members',
  deletion: 'Deletions',
  export: 'Exports',
  link: 'Password links',
  news: 'Events and announcements',
  attendance: 'Who came, and doorkeepers',
  circle: 'Circles’ members',
  reply: 'Replies to messages',
  price: 'Prices',
  money: 'The book',
  payer: 'Dues, claims and payers',
  quiz: 'Quiz marks',
  texts: 'Adhkar and hadith',
  settings: 'Settings',
  donation: 'Donation number',
  restore: 'Restores',
};
export type AuditTopic = keyof typeof AUDIT_TOPICS;

/** Besides `record.read`, each of these takes the permission that shows the records that it is about. */
export const PRIVATE_TOPICS = { attendance: 'events.manage', payer: 'money.manage' } as const;

/** An entry for the audit log, before the actor is added. `memberId` is the member to whom it was done. */
export type AuditLine = [topic: AuditTopic, what: string, memberId?: string];

/** Whether two versions of a record differ in a field that `fields` has. For plain values, and not lists. */
export function differIn<Fields extends object>(
  fields: Fields,
  before: NoInfer<Fields>,
  now: NoInfer<Fields>,
): boolean {
  return (Object.keys(fields) as (keyof Fields)[]).some((field) => before[field] !== now[field]);
}

export const AUDIT_FIELDS = { topic: '' as AuditTopic, what: '', by: '', byId: '', memberId: '', created: '' };
export type AuditRecord = typeof AUDIT_FIELDS & {
  id: string;
  /** Who `memberId` is today. Missing if they were deleted, or the reader may not know. */
  member?: { name: string; email: string };
};

/** A file that officers can export, by its name in the audit log. */
export type Download = keyof Gathered<'downloads'>;
