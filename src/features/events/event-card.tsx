import { Link } from '@tanstack/react-router';
import { CalendarDays, Clock, MapPin } from 'lucide-react';
import { useAwaitsOutbox } from '@/data/outbox/use-outbox';
import { daysBetween, formatDay } from '@/domain/core/calendar';
import type { RecordOf } from '@/domain/core/kinds';
import { formatMoney } from '@/domain/core/money';
import { isOver } from '@/domain/events/end';
import { CircleBadge } from '@/features/core/circle-badge';
import { useToday } from '@/features/core/clock';
import { LinkedText } from '@/features/core/linked-text';
import { useRecordPicture } from '@/features/core/use-record-picture';
import { classes } from '@/ui/classes';
import { Badge } from '@/ui/feedback/badge';
import { Detail } from '@/ui/layout/detail';
import { Picture } from '@/ui/media/picture';
import { EventTime } from './event-time';
import { turnoutLine } from './turnout-line';
import { useRsvp } from './use-rsvp';
import { useWallClock } from './use-wall-clock';

type Props = { event: RecordOf<'events'> };

export function EventFacts({ event }: Props) {
  return (
    <>
      <Detail icon={CalendarDays} label="Date">
        {formatDay(event.date, useToday())}
      </Detail>
      <Detail icon={Clock} label="Time">
        <EventTime event={event} />
      </Detail>
      <Detail icon={MapPin} label="Location">
        <LinkedText text={event.location} />
      </Detail>
    </>
  );
}

export function EventBadges({ event }: Props) {
  const now = useWallClock();
  const days = daysBetween(now.day, event.date);
  const soon = days < 0 && !isOver(event, now) ? 'On now' : ['Today', 'Tomorrow'][days];
  return (
    <>
      {event.cancelled && <Badge tone="danger">Cancelled</Badge>}
      {soon && !event.cancelled && <Badge tone="gold">{soon}</Badge>}
      {event.slot && event.slot !== event.date && <Badge tone="gold">Moved</Badge>}
      {event.series && <Badge>Weekly</Badge>}
      {event.circle ? (
        <CircleBadge circle={event.circle} />
      ) : (
        <Badge tone={event.forWhom === 'Everyone' ? 'plain' : 'good'}>{event.forWhom}</Badge>
      )}
      {event.price > 0 && <Badge>{formatMoney(event.price)} each</Badge>}
      {event.sample && <Badge>Sample</Badge>}
    </>
  );
}

export function EventCard({ event }: Props) {
  const reply = useRsvp(event.id);
  const turnout = turnoutLine(event, { ...reply, unsent: useAwaitsOutbox('event.reply') || reply.unsent });
  return (
    <li
      data-lead=""
      className="card relative overflow-hidden outline-offset-2 outline-primary transition hover:border-primary has-focus-visible:outline-2"
    >
      <div className="grid grid-cols-1 *:col-start-1 *:row-start-1">
        <Picture
          src={useRecordPicture('events', event, 'small')}
          alt=""
          className={event.image ? 'aspect-[2/1]' : 'max-sm:*:hidden sm:aspect-[2/1]'}
        />
        <div className="relative flex flex-wrap content-start gap-1.5 p-3">
          <EventBadges event={event} />
        </div>
      </div>
      <div className="p-4">
        <h2 dir="auto" className="text-lg/snug font-bold">
          <Link to="/events/$id" params={{ id: event.id }} className="outline-none after:absolute after:inset-0">
            {event.title}
          </Link>
        </h2>
        <div className="mt-2 flex flex-wrap gap-x-4 gap-y-1 text-sm font-medium *:min-w-0 *:last:w-full">
          <EventFacts event={event} />
        </div>
        <p dir="auto" className="mt-2 line-clamp-2 text-[0.9375rem] whitespace-pre-line text-muted">
          {event.description}
        </p>
        {turnout && (
          <p className={classes('mt-2 text-sm font-semibold', event.cancelled ? 'text-danger' : 'text-primary')}>
            {turnout}
          </p>
        )}
      </div>
    </li>
  );
}
