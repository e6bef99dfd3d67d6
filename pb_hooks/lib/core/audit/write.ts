import type { AuditLine } from '@/domain/core/audit';
import { newRecord } from '../support/records';
import { actorOf } from '../support/requests';

/** Whoever made the request, or words for someone who is not signed in. */
type Actor = { auth?: core.Record } | { by: string; byId?: string };

/** As `audit`, for entries that only this group may read. An empty one restricts nothing. */
export function auditWithin(app: core.App, keptTo: string, actor: Actor, ...lines: AuditLine[]): string[] {
  const who = 'by' in actor ? actor : { by: actorOf(actor), byId: actor.auth?.id };
  return lines.map(([topic, what, memberId = '']) => {
    const entry = newRecord(app, 'audit', { topic, what, memberId, keptTo, ...who });
    app.save(entry);
    return entry.id;
  });
}

/** Call it in the action's transaction, so that the entries are saved only if the action is. Returns their ids. */
export const audit = (app: core.App, actor: Actor, ...lines: AuditLine[]): string[] =>
  auditWithin(app, '', actor, ...lines);
