import { byPerson, guestsIn, sumOf } from '@/domain/door/admission';
import type { DoorWeeks } from '@/domain/door/routes';
import { findAll } from '../core/support/records';
import { standingAt } from './admissions';
import { organisedEvent } from './keepers';

/** For the whole series that the event in the address is a week of. */
export function sendWeeks(e: core.RequestEvent): void {
  const event = organisedEvent(e);
  const series = event.getString('series');
  const weeks: DoorWeeks = {};
  for (const { id } of series ? findAll(e.app, 'events', { series }) : [event]) {
    const all = standingAt(e.app, id);
    if (all.length === 0) continue;
    weeks[id] = {
      guests: sumOf(Array.from(byPerson(all).values()), guestsIn),
      visitors: all.filter(({ userId, holder }) => holder && !userId).length,
    };
  }
  e.json(200, weeks);
}
