import { DAY, formatClock } from '@/domain/core/calendar';
import type { Permission } from '@/domain/core/permissions';
import type { PushMessage } from '@/domain/core/push';
import type { PushKind } from '@/domain/notifications/choices';
import { execute, select } from '../support/sql';
import { meeting, type Needs } from './needs';

/** A condition on `_jamaa_push_phones`, with its parameters. */
export interface Phones {
  where: string;
  params?: Record<string, string | number>;
  /** The part of the condition that must still hold when the push is sent. */
  needs?: Needs;
}

export const forAsLongAs = (needs: Needs): Phones => ({ ...meeting(needs), needs });
export const optedInTo = (kind: PushKind): Phones => forAsLongAs({ kind });
export const ofMember = (member: string): Phones => ({ where: 'member = {:member}', params: { member } });
export const withPermission = (permission: Permission): Phones => forAsLongAs({ permission });
export const both = (first: Phones, second: Phones): Phones => ({
  where: `${first.where} AND ${second.where}`,
  params: { ...first.params, ...second.params },
  needs: { ...first.needs, ...second.needs },
});

const cut = (text: string, most: number): string => {
  const characters = Array.from(text);
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : text;
};

type Worded = (clock: (time: string) => string) => PushMessage;

/**
 * Call it in the transaction that the push is about. To name a time, pass a function: it is called once for the 24-hour
 * clock and once for the 12-hour.
 */
export function queuePush(
  app: core.App,
  { where, params, needs = {} }: Phones,
  message: PushMessage | Worded,
  expires = Date.now() + 3 * DAY,
): void {
  const [on24, on12] = [false, true].map((twelveHour) => {
    const worded = typeof message === 'function' ? message((time) => formatClock(time, twelveHour)) : message;
    // A push holds about 4,000 bytes.
    return { ...worded, title: cut(worded.title, 170), body: cut(worded.body, 200), writtenAt: Date.now() };
  });
  execute(
    app,
    `INSERT OR REPLACE INTO _jamaa_push_queue (phone, tag, message, expires, needs)
     SELECT id, {:tag}, IIF(twelveHour, {:on12}, {:on24}), {:expires}, {:needs} FROM _jamaa_push_phones WHERE ${where}`,
    {
      ...params,
      tag: on24?.tag ?? '',
      on24: JSON.stringify(on24),
      on12: JSON.stringify(on12),
      expires,
      needs: JSON.stringify(needs),
    },
  );
}

/** Removes the queued pushes with this tag, when what they say is no longer true. */
export function withdrawPush(app: core.App, tag: string): void {
  execute(app, 'DELETE FROM _jamaa_push_queue WHERE tag = {:tag}', { tag });
}

/** Removes the queued pushes that need a record with this `id` in its field, such as an event's reminders. */
export function withdrawPushesNeeding(app: core.App, id: string): void {
  execute(app, "DELETE FROM _jamaa_push_queue WHERE needs ->> '$.record.id' = {:id}", { id });
}

/** Keeps the queued pushes about a record to the group that it has moved to. Their tags must hold its id. */
export function keepPushesTo(app: core.App, id: string, group: string): void {
  const sql = "UPDATE _jamaa_push_queue SET needs = json_set(needs, '$.group', {:group}) WHERE instr(tag, {:id})";
  execute(app, sql, { id, group });
}

/** The phones for which no push with this title has been queued at or after `since`. */
export const notTold = (title: string, since: number): Phones => ({
  where: `NOT EXISTS (SELECT 1 FROM _jamaa_push_queue
    WHERE phone = _jamaa_push_phones.id AND message ->> 'title' = {:title} AND message ->> 'writtenAt' >= {:since})`,
  params: { title, since },
});

/** What is stored about a member's phones, for "Download my data". */
export function phonesOf(app: core.App, member: string): object[] {
  const sql = 'SELECT service, kinds, lead, pausedUntil, town FROM _jamaa_push_phones WHERE member = {:member}';
  return select(app, { service: '', kinds: '', lead: 0, pausedUntil: '', town: '' }, sql, { member }).map(
    ({ service, kinds, lead, pausedUntil, town }) => ({ service, kinds: JSON.parse(kinds), lead, pausedUntil, town }),
  );
}
