import { linkOptions } from '@tanstack/react-router';
import { CalendarDays, Repeat, Users } from 'lucide-react';
import type { ComponentProps } from 'react';
import { deleteRecord } from '@/data/remote/admin/save-record';
import { formatDay } from '@/domain/core/calendar';
import type { RecordOf } from '@/domain/core/kinds';
import { picturePath } from '@/domain/core/pictures';
import { EVENT_ROUTES } from '@/domain/events/routes';
import { AdminList } from '@/features/core/admin/list/admin-list';
import type { Row } from '@/features/core/admin/list/record-row';
import { useToday } from '@/features/core/clock';
import { DeleteButton } from '@/ui/admin/delete-button';
import { ButtonLink } from '@/ui/controls/button';
import { useListAddress } from '@/ui/controls/use-list-address';
import { EventBadges } from '../event-card';
import { EventTime } from '../event-time';

interface Listed {
  id: string;
  event: RecordOf<'events'>;
  turnout: { going: number; guests: number; waiting: number } | null;
}

function repliesTo({ turnout }: Listed): string {
  const replies = turnout ? turnout.going - turnout.guests + turnout.waiting : 0;
  return replies === 1 ? '1 reply' : `${replies || 'no'} replies`;
}

function AttendanceLink({ id, event, turnout }: Listed) {
  const going = turnout?.going ?? 0;
  return (
    <ButtonLink
      to="/admin/attendance/$id"
      params={{ id }}
      look="quiet"
      icon={Users}
      aria-label={`Coming to ${event.title}: ${going}`}
    >
      {going} coming
    </ButtonLink>
  );
}

function DeleteLaterWeeks({ listed, today }: { listed: Listed; today: string }) {
  const { event } = listed;
  const [from, until] = [event.date, event.repeatUntil].map((day) => formatDay(day, today));
  return (
    <DeleteButton
      label="Delete from here on"
      what="week and all later ones"
      name={event.title}
      warning={`Every week from ${from} to ${until} goes, with its replies. The first has ${repliesTo(listed)}.`}
      done="Event deleted"
      failed="Failed to delete event"
      onDelete={() => deleteRecord('events', event.id, { andLater: 'true' })}
    />
  );
}

/** For an event, or one week of a series. */
function buttonsOf(listed: Listed, today: string): Partial<Row> {
  const { id, event } = listed;
  return {
    actions: <AttendanceLink {...listed} />,
    edit: linkOptions({ to: '/admin/edit-event/$id', params: { id } }),
    deletable: {
      what: event.series ? 'week' : 'event',
      warning: `${event.series ? 'Only the week of' : 'It is on'} ${formatDay(event.date, today)}, with ${repliesTo(listed)}.`,
      failed: 'Failed to delete event',
    },
    lastActions: event.slot < event.repeatUntil && <DeleteLaterWeeks listed={listed} today={today} />,
  };
}

function SeriesButtons({ listed, isPast }: { listed: Listed; isPast: boolean }) {
  const { series, title } = listed.event;
  return (
    <>
      <AttendanceLink {...listed} />
      <ButtonLink
        to="/admin/series/$id"
        params={{ id: series }}
        search={isPast ? { when: 'past' } : {}}
        look="quiet"
        icon={Repeat}
        aria-label={`All weeks of ${title}`}
      >
        All weeks
      </ButtonLink>
    </>
  );
}

type Props = Pick<ComponentProps<typeof AdminList>, 'title' | 'lead' | 'back' | 'search' | 'add' | 'toolbar'>;

/** Every event, with each series once, or else the weeks of one `series`. */
export function EventList({ series, ...page }: Props & { series?: string }) {
  const today = useToday();
  const isPast = useListAddress<'when'>().filters.when === 'past';
  return (
    <AdminList<Listed>
      {...page}
      collection="events"
      query={{ route: EVENT_ROUTES.listed, routeSearches: true, where: { series } }}
      singular="event"
      plural={series ? 'weeks' : 'events'}
      icon={CalendarDays}
      whenEmpty={series ? 'Earlier weeks are under Past.' : 'Nothing is coming up. Tap Post to add an event.'}
      filter={{
        name: 'when',
        label: 'Which events',
        chips: true,
        options: [
          { value: '', label: 'Upcoming' },
          { value: 'past', label: 'Past', where: { when: 'past' } },
        ],
      }}
      row={(listed) => {
        const { event, turnout } = listed;
        const standsForSeries = event.series && !series;
        return {
          title: event.title,
          badges: <EventBadges event={event} />,
          circle: event.circle,
          picture: picturePath('events', event, 'small'),
          detail: (
            <>
              {standsForSeries && (isPast ? 'Latest: ' : 'Next: ')}
              {formatDay(event.date, today)} ·{' '}
              <bdi>
                <EventTime event={event} />
              </bdi>{' '}
              · <bdi>{event.location}</bdi>
              {turnout?.waiting ? ` · ${turnout.waiting} waiting` : ''}
            </>
          ),
          ...(standsForSeries
            ? { actions: <SeriesButtons listed={listed} isPast={isPast} /> }
            : buttonsOf(listed, today)),
        };
      }}
    />
  );
}
