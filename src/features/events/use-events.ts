import { useHistory, useRecords } from '@/data/store/use-records';
import { addDays } from '@/domain/core/calendar';
import type { RecordOf } from '@/domain/core/kinds';
import { useToday } from '@/features/core/clock';
import { useForWhomFilter } from '@/features/core/for-whom';
import { pageOf } from '@/ui/controls/pager';

type Event = RecordOf<'events'>;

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
  const today = useToday();
  const { except } = useForWhomFilter();
  const { value, pending } = useRecords('events', { from: today, except }, { startIsEnough: page === 1 });
  return { value: value && pageOf(worthListing(value.items, today), page, pageSize), pending };
}

export function usePastEvents(page: number, pageSize: number) {
  return useHistory('events', { before: useToday(), except: useForWhomFilter().except, page, pageSize });
}
