import type { AuditLine } from '@/domain/core/audit';
import { newRecord } from '../support/records';

/** Call it inside the transaction of the deed, so that there is an entry exactly when it was done. */
export function audit(app: core.App, by: string, ...lines: AuditLine[]): void {
  for (const [topic, what] of lines) app.save(newRecord(app, 'audit', { topic, what, by }));
}
