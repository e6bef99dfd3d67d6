import { SET_NAMES } from '@/domain/adhkar/sets';
import { MINUTE } from '@/domain/core/calendar';
import { both, forAsLongAs, queuePush } from '../../core/push/queue';
import { formatInZone } from '../../core/support/settings';
import { execute, select } from '../../core/support/sql';
import type { Plan } from './plans';

/** How long after the adhan a reminder is still worth having. */
const PRAYER_LASTS = 15 * MINUTE;

/** Each phone's row records the last prayer reminded, so a change of times, lead or town repeats none. */
export function remindOfPrayers(app: core.App, { town, day, place, timeZone, prayers, lead }: Plan, now: number): void {
  const timeOf = (instant: number): string => formatInZone(instant, timeZone, '15:04');
  for (const [order, { prayer, main, others }] of prayers.entries()) {
    const { name, at } = main;
    const staleAt = at + PRAYER_LASTS;
    if (now >= staleAt || at - now > lead * MINUTE) continue;
    const phones = both(forAsLongAs({ kind: prayer, notPausedOn: day, town }), {
      where: 'lead >= {:minutes} AND reminded < {:key}',
      params: { minutes: (at - now) / MINUTE, key: `${day} ${order}` },
    });
    // In most minutes nobody is due, and asking costs less than wording a push.
    const anyone = `SELECT id FROM _jamaa_push_phones WHERE ${phones.where} LIMIT 1`;
    if (select(app, { id: 0 }, anyone, phones.params).length === 0) continue;
    queuePush(
      app,
      phones,
      (format) => ({
        title: `${name} at ${format(timeOf(at))}`,
        // It names the place, since a member who uses their own position may be somewhere else.
        body: [...others.map((other) => `${other.name} ${format(timeOf(other.at))}`), place].join(' · '),
        path: '/prayer-times',
        tag: 'prayer',
        due: { at, staleAt, staleTitle: `${name} was at ${format(timeOf(at))}` },
      }),
      staleAt,
    );
    execute(app, `UPDATE _jamaa_push_phones SET reminded = {:key} WHERE ${phones.where}`, phones.params);
  }
}

/** A pause is for the prayers alone: someone who is not praying still says the adhkar. */
export function remindOfAdhkar(app: core.App, { town, adhkar }: Plan, isNow: (instant: number) => boolean): void {
  for (const { set, at, staleAt } of adhkar) {
    if (!isNow(at)) continue;
    const title = SET_NAMES[set];
    const message = { title, body: 'A few minutes to remember Allah.', path: `/adhkar?set=${set}`, tag: 'adhkar' };
    const phones = forAsLongAs({ kind: `${set}Adhkar`, town });
    queuePush(app, phones, { ...message, due: { at, staleAt, staleTitle: title } }, staleAt);
  }
}
