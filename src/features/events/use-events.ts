import { useHistory, useRecords } from '@/data/store/use-records';
import { addDays } from '@/domain/core/calendar';
import type { RecordOf } from '@/domain/core/kinds';
import { isOver, type WallClock } from '@/domain/events/end';
import { useForWhomFilter } from '@/features/core/for-whom';
import { pageOf } from '@/ui/controls/pager';
import { useWallClock } from './use-wall-clock';

type Event = RecordOf<'events'>;

/** An event timed only in words comes after those with a clock time. */
const startOf = ({ date, time }: Event): string => `${date} ${time || '24:00'}`;

/** The store has them by their last day, and knows nothing of the hour. */
export function stillToEnd(events: Event[], now: WallClock): Event[] {
  return events
    .filter((event) => !isOver(event, now))
    .sort((a, b) => Number(startOf(a) > startOf(b)) - Number(startOf(a) < startOf(b)));
}

/** Lists a weekly event only at its next date, and at any in the next 28 days that is moved or cancelled. */
function worthListing(events: Event[], today: string): Event[] {
  const listed = new Set<string>();
  const newsUntil = addDays(today, 28);
  return events.filter(({ series, date, slot, cancelled }) => {
    const isNext = !listed.has(series);
    if (series && !cancelled) listed.add(series);
    return !series || isNext || ((cancelled || slot !== date) && date <= newsUntil);
  });
}

export function useUpcomingEvents(page: number, pageSize: number) {
  const now = useWallClock();
  const { except } = useForWhomFilter();
  const { value, pending } = useRecords('events', { from: now.day, except }, { startIsEnough: page === 1 });
  return { value: value && pageOf(worthListing(stillToEnd(value.items, now), now.day), page, pageSize), pending };
}

/** The first page also has those that ended earlier today. */
export function usePastEvents(page: number, pageSize: number) {
  const now = useWallClock();
  const { except } = useForWhomFilter();
  const past = useHistory('events', { before: now.day, except, page, pageSize });
  const todays = useRecords('events', { from: now.day, before: addDays(now.day, 1), except, reversed: true }).value;
  if (past.value?.page !== 1 || !todays) return past;
  const items = [...todays.items.filter((event) => isOver(event, now)), ...past.value.items];
  return { ...past, value: { ...past.value, items } };
}
