import type { AuditTopic } from '@/domain/core/audit';
import { newRecord } from '../support/records';

export type Entry = [topic: AuditTopic, what: string];

/** Call it inside the transaction of the deed, so that there is an entry exactly when it was done. */
export function audit(app: core.App, by: string, ...entries: Entry[]): void {
  for (const [topic, what] of entries) app.save(newRecord(app, 'audit', { topic, what, by }));
}
