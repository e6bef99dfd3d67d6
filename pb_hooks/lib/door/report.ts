import { type Admission, byPerson, doublesIn, headsOf, peopleIn, sumOf } from '@/domain/door/admission';
import type { DoorReport, Reported } from '@/domain/door/routes';
import { sourceOf } from '@/domain/money/source';
import { forAsLongAs, queuePush } from '../core/push/queue';
import { findAll, findRecord, type Row } from '../core/support/records';
import { selectText } from '../core/support/sql';
import { entryIdFor } from '../money/entry-ids';
import { paymentsFor } from '../money/till';
import { standingAt } from './admissions';
import { organisedEvent } from './keepers';

export const cashEntryOf = (admission: string): string => entryIdFor('door', admission);

/** Undefined if nothing happened twice. */
function doublesOf(app: core.App, event: Row<'events'>, theirs: Admission[]) {
  const userId = theirs[0]?.userId;
  if (theirs.length === 1 && !(userId && theirs[0]?.cash)) return undefined;
  const [place] = userId ? findAll(app, 'rsvps', { event: event.id, userId }) : [];
  const paid = userId ? paymentsFor(app, sourceOf('events', event.id), userId) : [];
  const atDoors = sumOf(theirs, ({ cash, booked }) => (booked ? cash : 0));
  const found = doublesIn(theirs, {
    price: event.getInt('price'),
    guests: place?.getInt('guests') ?? 0,
    paidBefore: userId ? sumOf(paid, ({ amount }) => amount) - atDoors : 0,
  });
  return found.usedTwice || found.overpaid > 0 ? found : undefined;
}

export function reportDoubles(app: core.App, event: Row<'events'>, userId: string): void {
  if (!doublesOf(app, event, standingAt(app, event.id, userId))) return;
  queuePush(app, forAsLongAs({ permission: 'events.manage', group: event.getString('circle') }), {
    title: 'A ticket was used or paid for twice',
    body: 'Tap to see whose, and at which doors.',
    path: `/admin/doors/${event.id}`,
    tag: `doubles ${event.id}`,
  });
}

export function sendReport(e: core.RequestEvent): void {
  const { app } = e;
  const event = organisedEvent(e);
  const all = standingAt(app, event.id);
  const people = Array.from(byPerson(all).values());
  const names = new Map<string, string>();
  function nameOf(id: string): string {
    if (!names.has(id)) names.set(id, findRecord(app, 'users', id)?.getString('name') ?? 'A deleted member');
    return names.get(id) ?? '';
  }
  const reported = (one: Admission): Reported => ({
    ...one,
    name: one.userId ? nameOf(one.userId) : one.name,
    keeperName: nameOf(one.keeper),
    paidBack: one.booked && Boolean(findRecord(app, 'bookEntries', cashEntryOf(one.id))?.getString('reversedBy')),
  });
  const cashIn = (some: Admission[]): number => sumOf(some, ({ cash }) => cash);
  const sql = `SELECT json_group_array(userId) FROM (SELECT userId FROM bookEntries
    WHERE source = {:source} AND reversedBy = '' GROUP BY userId HAVING COUNT(*) > 1)`;
  const paidAgain: string[] = JSON.parse(selectText(app, sql, { source: sourceOf('events', event.id) }));
  const named = findAll(app, 'doorkeepers', { event: event.id }).map((duty) => duty.getString('userId'));

  const report: DoorReport = {
    people: sumOf(people, peopleIn),
    cash: cashIn(all),
    unbooked: cashIn(all.filter(({ booked }) => !booked)),
    keepers: Array.from(new Set([...named, ...all.map(({ keeper }) => keeper)]), (id) => {
      const own = all.filter(({ keeper }) => keeper === id);
      return { id, name: nameOf(id), named: named.includes(id), people: sumOf(own, headsOf), cash: cashIn(own) };
    }),
    walkIns: all.filter((one) => one.walkIn && headsOf(one) + one.cash > 0).map(reported),
    doubles: people.flatMap((theirs) => {
      // Looking up the payments of each of 2,000 would take seconds.
      const found = (theirs.length > 1 || paidAgain.includes(theirs[0]?.userId ?? '')) && doublesOf(app, event, theirs);
      const admissions = found ? theirs.map(reported) : [];
      return found ? [{ ...found, name: admissions[0]?.name ?? '', admissions }] : [];
    }),
  };
  e.json(200, report);
}
