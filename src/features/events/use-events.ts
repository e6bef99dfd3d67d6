import { useToday } from '@/data/device/clock';
import { useForWhomFilter } from '@/data/for-whom';
import { useRecords } from '@/data/store/use-records';
import { addDays } from '@/domain/calendar';
import type { RecordOf } from '@/domain/kinds';
import { pageOf } from '@/ui/pager';

type Event = RecordOf<'events'>;

/** A weekly event is listed once, by its next week that goes ahead, so that it does not bury the rest. A change is news. */
function worthListing(events: Event[], today: string): Event[] {
  const listed = new Set<string>();
  return events.filter(({ series, date, slot, cancelled }) => {
    const isNext = !listed.has(series);
    if (series && !cancelled) listed.add(series);
    return !series || isNext || ((cancelled || slot !== date) && date <= addDays(today, 28));
  });
}

export function useUpcomingEvents(page: number, pageSize: number) {
  const today = useToday();
  const { value, pending } = useRecords('events', { from: today, except: useForWhomFilter().except });
  return { value: value && pageOf(worthListing(value.items, today), page, pageSize), pending };
}

export function usePastEvents(page: number, pageSize: number) {
  return useRecords('events', {
    before: useToday(),
    reversed: true,
    except: useForWhomFilter().except,
    page,
    pageSize,
  });
}
