import { Link } from '@tanstack/react-router';
import type { RecordOf } from '@/domain/core/kinds';
import { CircleBadge } from '@/features/core/circle-badge';
import { useToday } from '@/features/core/clock';
import { useRecordPicture } from '@/features/core/use-record-picture';
import { ButtonLink } from '@/ui/controls/button';
import { Pending } from '@/ui/feedback/states';
import { Section } from '@/ui/layout/section';
import { Picture } from '@/ui/media/picture';
import { EventTime } from './event-time';
import { comingDay } from './news';
import { useUpcomingEvents } from './use-events';

function Thumbnail({ event }: { event: RecordOf<'events'> }) {
  return <Picture src={useRecordPicture('events', event, 'small')} alt="" className="size-18 shrink-0 rounded-xl" />;
}

export function ComingUp() {
  const today = useToday();
  const { value, pending } = useUpcomingEvents(1, 3);
  const all = (
    <ButtonLink to="/events" look="quiet" className="-mr-3">
      All events
    </ButtonLink>
  );
  return (
    <Section title="Coming up" action={all}>
      {value?.items.length ? (
        <ul className="grid grid-cols-1 gap-2 lg:grid-cols-3 lg:gap-6">
          {value.items.map((event) => (
            <li key={event.id}>
              <Link
                to="/events/$id"
                params={{ id: event.id }}
                className="card flex h-full items-center gap-3.5 p-2.5 transition hover:border-primary"
              >
                <Thumbnail event={event} />
                <span className="min-w-0">
                  <span className="block text-sm font-semibold text-gilt">
                    {comingDay(event.date, today)}
                    {!event.circle && event.forWhom !== 'Everyone' && ` · ${event.forWhom}`}
                    {event.cancelled && <span className="text-danger"> · Cancelled</span>}
                    {event.sample && ' · Sample'}
                  </span>
                  <span dir="auto" className="line-clamp-2 leading-snug font-semibold">
                    {event.title}
                  </span>
                  <span dir="auto" className="block truncate text-sm text-muted">
                    <EventTime event={event} />
                  </span>
                  <CircleBadge circle={event.circle} />
                </span>
              </Link>
            </li>
          ))}
        </ul>
      ) : (
        <Pending why={pending}>
          <p className="card p-5 text-muted">Nothing is planned yet.</p>
        </Pending>
      )}
    </Section>
  );
}
