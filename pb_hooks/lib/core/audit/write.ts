import type { AuditLine } from '@/domain/core/audit';
import { newRecord } from '../support/records';

/** Call it in the same transaction as the action, so that the entry is saved only if the action is. */
export function audit(app: core.App, by: string, ...lines: AuditLine[]): void {
  for (const [topic, what] of lines) app.save(newRecord(app, 'audit', { topic, what, by }));
}
