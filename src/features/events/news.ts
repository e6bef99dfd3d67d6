import { CalendarDays, QrCode } from 'lucide-react';
import { useOverlay } from '@/data/outbox/use-overlay';
import { useHeldRecords, useRecords } from '@/data/store/use-records';
import { formatDay } from '@/domain/core/calendar';
import { isOver } from '@/domain/events/end';
import { formatEventTime } from '@/domain/events/event';
import { useClockChoice } from '@/features/core/clock-choice';
import { isAnswered, type News } from '@/features/core/news';
import { useUpcomingEvents } from './use-events';
import { useWallClock } from './use-wall-clock';

const start = ({ date, time }: { date: string; time: string }): string => `${date} ${time || '24:00'}`;

/** For events that begin today or are under way, whichever of them the lists are set to show. */
export function useTodaysTickets(): News[] | undefined {
  const now = useWallClock();
  const places = useRecords('rsvps');
  const ticketed = (places.value?.items ?? []).filter(({ ticket }) => ticket).map(({ event }) => event);
  const events = useHeldRecords('events', ticketed);
  const { items } = useOverlay(
    (events.value ?? []).map((event) => ({ ...event, coming: true })),
    {
      edits: {
        'event.reply': (event, { payload }) =>
          payload.event === event.id ? { ...event, coming: payload.coming } : event,
      },
    },
  );
  if (!isAnswered(places) || !isAnswered(events)) return undefined;
  return items
    .filter((event) => event.coming && event.date <= now.day && !event.cancelled && !isOver(event, now))
    .sort((one, other) => (start(one) < start(other) ? -1 : 1))
    .map(({ id, title }) => ({
      icon: QrCode,
      label: 'Your ticket for today',
      detail: title,
      opens: { to: '/events/$id/ticket', params: { id } },
    }));
}

/** The day of an event that has not ended. */
export const comingDay = (date: string, today: string): string =>
  date > today ? formatDay(date, today) : date === today ? 'Today' : 'On now';

export function useNextEvent(): News[] {
  const { day } = useWallClock();
  const { twelveHour } = useClockChoice();
  const event = useUpcomingEvents(1, 3).value?.items.find(({ cancelled }) => !cancelled);
  if (!event) return [];
  const detail = [comingDay(event.date, day), formatEventTime(event, twelveHour), event.sample && 'Sample'];
  const opens: News['opens'] = { to: '/events/$id', params: { id: event.id } };
  return [{ icon: CalendarDays, label: event.title, detail: detail.filter(Boolean).join(' · '), opens }];
}
