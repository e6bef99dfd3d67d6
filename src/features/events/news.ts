import { CalendarDays, QrCode } from 'lucide-react';
import { useOverlay } from '@/data/outbox/use-overlay';
import { useHeldRecords, useRecords } from '@/data/store/use-records';
import { formatDay } from '@/domain/core/calendar';
import type { RecordOf } from '@/domain/core/kinds';
import { formatEventTime } from '@/domain/events/event';
import { useClockChoice } from '@/features/core/clock-choice';
import { isAnswered, type News } from '@/features/core/news';
import { stillToEnd, useUpcomingEvents } from './use-events';
import { useWallClock } from './use-wall-clock';

/** The events with a ticket that begin today or are under way, whichever of them the lists are set to show. */
function useTicketedToday(): RecordOf<'events'>[] | undefined {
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
  const todays = items.filter(({ coming, date, cancelled }) => coming && date <= now.day && !cancelled);
  return stillToEnd(todays, now);
}

/** The day of an event that has not ended. */
export const comingDay = (date: string, today: string): string =>
  date > today ? formatDay(date, today) : date === today ? 'Today' : 'On now';

/** Home's rows for today's tickets, and for the next event besides those. */
export function useEventNews(): { tickets: News[] | undefined; next: News[] } {
  const { day } = useWallClock();
  const { twelveHour } = useClockChoice();
  const ticketed = useTicketedToday();
  const tickets = ticketed?.map(
    ({ id, title }): News => ({
      icon: QrCode,
      label: 'Your ticket for today',
      detail: title,
      opens: { to: '/events/$id/ticket', params: { id } },
    }),
  );
  const coming = useUpcomingEvents(1, 3).value?.items;
  const event = coming?.find(({ id, cancelled }) => !cancelled && !ticketed?.some((one) => one.id === id));
  if (!event) return { tickets, next: [] };
  const detail = [comingDay(event.date, day), formatEventTime(event, twelveHour), event.sample && 'Sample'];
  const opens: News['opens'] = { to: '/events/$id', params: { id: event.id } };
  return {
    tickets,
    next: [{ icon: CalendarDays, label: event.title, detail: detail.filter(Boolean).join(' · '), opens }],
  };
}
