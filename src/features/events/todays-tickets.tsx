import { QrCode } from 'lucide-react';
import { useRecords } from '@/data/store/use-records';
import { isOver } from '@/domain/events/end';
import { RowLink, Rows } from '@/ui/layout/rows';
import { useWallClock } from './use-wall-clock';

/** For events that begin today or are under way, whichever of them the lists are set to show. */
export function TodaysTickets() {
  const now = useWallClock();
  const places = useRecords('rsvps').value?.items ?? [];
  const events = (useRecords('events', { from: now.day }).value?.items ?? []).filter(
    (event) =>
      event.date <= now.day &&
      !event.cancelled &&
      !isOver(event, now) &&
      places.some((place) => place.event === event.id && place.ticket),
  );
  if (events.length === 0) return null;
  return (
    <Rows>
      {events.map(({ id, title }) => (
        <RowLink
          key={id}
          to="/events/$id/ticket"
          params={{ id }}
          icon={QrCode}
          label="Your ticket for today"
          detail={title}
        />
      ))}
    </Rows>
  );
}
