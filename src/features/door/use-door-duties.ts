import { ScanLine } from 'lucide-react';
import { useHeldRecords, useRecords } from '@/data/store/use-records';
import { formatDay } from '@/domain/core/calendar';
import { isOver } from '@/domain/events/end';
import { useToday } from '@/features/core/clock';
import { isAnswered, type News } from '@/features/core/news';
import { useClosingClock } from './use-has-closed';

/** Each door that the member is to keep. */
export function useDoorDuties(): News[] | undefined {
  const duties = useRecords('doorkeepers');
  const events = useHeldRecords('events', duties.value?.items.map(({ event }) => event) ?? []);
  const [today, closing] = [useToday(), useClosingClock()];
  if (!isAnswered(duties) || !isAnswered(events)) return undefined;
  return (events.value ?? [])
    .filter((event) => !event.cancelled && !isOver(event, closing))
    .map(({ id, title, date }) => ({
      icon: ScanLine,
      label: 'You keep the door',
      detail: `${title}, ${formatDay(date, today)}`,
      opens: { to: '/door/$id', params: { id } },
    }));
}
