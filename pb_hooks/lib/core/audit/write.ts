import type { AuditLine } from '@/domain/core/audit';
import { newRecord } from '../support/records';
import { actorOf } from '../support/requests';

/** Whoever made the request, or words for someone who is not signed in. */
type Actor = { auth?: core.Record } | { by: string; byId?: string };

/** Call it in the same transaction as the action, so that the entry is saved only if the action is. */
export function audit(app: core.App, actor: Actor, ...lines: AuditLine[]): void {
  const who = 'by' in actor ? actor : { by: actorOf(actor), byId: actor.auth?.id };
  for (const [topic, what, memberId = ''] of lines)
    app.save(newRecord(app, 'audit', { topic, what, memberId, ...who }));
}
