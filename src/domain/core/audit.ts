import type { Gathered } from './registry';

/** One feature declares each, with its label in the log's filter. Any feature may use it. */
export type AuditTopic = keyof Gathered<'auditTopics'>;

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
