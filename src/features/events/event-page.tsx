import { useParams } from '@tanstack/react-router';
import { CalendarPlus, QrCode, Repeat, Share2 } from 'lucide-react';
import { useSettings } from '@/data/store/site';
import { useRecord, useRecords } from '@/data/store/use-records';
import { formatDay } from '@/domain/core/calendar';
import type { RecordOf } from '@/domain/core/kinds';
import { formatEventTime } from '@/domain/events/event';
import { whyClosed } from '@/domain/events/places';
import { useToday } from '@/features/core/clock';
import { LinkedText } from '@/features/core/linked-text';
import { useRecordPicture } from '@/features/core/use-record-picture';
import { Button, ButtonLink } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { saveFile } from '@/ui/device/save-file';
import { share } from '@/ui/device/share';
import { NotFetched } from '@/ui/feedback/not-fetched';
import { NotFound } from '@/ui/feedback/not-found';
import { Pending } from '@/ui/feedback/states';
import { Detail } from '@/ui/layout/detail';
import { Page } from '@/ui/layout/page';
import { Section } from '@/ui/layout/section';
import { Picture } from '@/ui/media/picture';
import { calendarFile } from './calendar-file';
import { EventBadges, EventFacts } from './event-card';
import { Payment } from './payment';
import { RefusedReply, Rsvp } from './rsvp';
import { stillToEnd } from './use-events';
import { useRsvp } from './use-rsvp';
import { useWallClock } from './use-wall-clock';

type Props = { event: RecordOf<'events'> };

function Actions({ event, weeks }: Props & { weeks: Props['event'][] }) {
  const { timeZone } = useSettings();
  const [, run] = useAction('The calendar file could not be made');
  async function addToCalendar(events: Props['event'][]): Promise<void> {
    saveFile('event.ics', new Blob([calendarFile(events, timeZone, location.origin)], { type: 'text/calendar' }));
  }
  const invitation = `${event.cancelled ? 'Cancelled: ' : ''}${event.title}\n${formatDay(event.date)}, ${formatEventTime(event)}\n${event.location}`;
  return (
    <div className="flex flex-wrap gap-2 *:flex-auto">
      <Button look="secondary" icon={CalendarPlus} onClick={() => run(() => addToCalendar([event]))}>
        Add to calendar
      </Button>
      <Button
        look="secondary"
        icon={Share2}
        onClick={() =>
          share(event.circle ? 'An event in our circle' : invitation, `${location.origin}/events/${event.id}`)
        }
      >
        Share
      </Button>
      {weeks.length > 1 && (
        <Button look="secondary" icon={Repeat} onClick={() => run(() => addToCalendar(weeks))}>
          Add all {weeks.length} weeks to calendar
        </Button>
      )}
    </div>
  );
}

function Weeks({ weeks, current }: { weeks: Props['event'][]; current: string }) {
  const today = useToday();
  const note = ({ cancelled, date, slot }: Props['event']): string =>
    cancelled ? ', cancelled' : date === slot ? '' : ', moved';
  return (
    <Section title="Coming weeks">
      <div className="grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-2 text-sm *:px-2">
        {weeks.map((week) => (
          <ButtonLink
            key={week.id}
            to="/events/$id"
            params={{ id: week.id }}
            replace
            look={week.id === current ? 'primary' : 'secondary'}
          >
            {formatDay(week.date, today) + note(week)}
          </ButtonLink>
        ))}
      </div>
    </Section>
  );
}

function About({ event }: Props) {
  const [small, full] = [useRecordPicture('events', event, 'small'), useRecordPicture('events', event, 'full')];
  const today = useToday();
  return (
    <article className="card overflow-hidden">
      {event.image && (
        <Picture
          whole
          src={full ?? small}
          preview={typeof small === 'string' ? small : undefined}
          alt={`Picture for ${event.title}`}
          className="aspect-[4/3] lg:aspect-[2/1]"
        />
      )}
      <div className="grid grid-cols-1 gap-2 p-5 font-medium sm:p-6">
        <div className="flex flex-wrap gap-1.5 empty:hidden">
          <EventBadges event={event} />
        </div>
        <EventFacts event={event} />
        {event.repeatUntil && (
          <Detail icon={Repeat} label="Repeats">
            Weekly until {formatDay(event.repeatUntil, today)}
            {event.slot !== event.date && `. This week is moved from ${formatDay(event.slot, today)}`}
          </Detail>
        )}
        <p dir="auto" className="mt-2 border-t border-line pt-4 leading-relaxed font-normal whitespace-pre-line">
          <LinkedText text={event.description} />
        </p>
      </div>
    </article>
  );
}

export default function EventPage() {
  const { id } = useParams({ from: '/members/events/$id' });
  const { value: event, pending, failure, retry } = useRecord('events', id);
  const now = useWallClock();
  const upcoming = stillToEnd(useRecords('events', { from: now.day }).value?.items ?? [], now);
  const hasTicket = useRsvp(id).place?.ticket && event && !whyClosed(event, now);
  const weeks = upcoming.filter(({ series }) => series && series === event?.series);
  return (
    <Page title={event?.title ?? 'Event'} back={{ to: '/events', label: 'Events' }}>
      {hasTicket && (
        <ButtonLink to="/events/$id/ticket" params={{ id }} icon={QrCode} className="mb-4 max-sm:w-full">
          Show your ticket
        </ButtonLink>
      )}
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[3fr_2fr] lg:gap-8">
        {event ? (
          <About key={event.id} event={event} />
        ) : failure ? (
          <NotFetched title="This event is not on this phone" failure={failure} retry={retry} />
        ) : (
          <Pending why={pending}>
            <NotFound title="This event is not here" />
          </Pending>
        )}
        <div className="grid grid-cols-1 gap-3">
          <RefusedReply event={id} />
          {event && <Rsvp event={event} />}
          {event && <Payment key={id} event={event} />}
          {event && <Actions event={event} weeks={weeks} />}
          {weeks.length > 1 && <Weeks weeks={weeks} current={id} />}
        </div>
      </div>
    </Page>
  );
}
