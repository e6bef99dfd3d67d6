import { linkOptions } from '@tanstack/react-router';
import { CalendarDays, Users } from 'lucide-react';
import { deleteRecord } from '@/data/remote/admin/save-record';
import { formatDay } from '@/domain/core/calendar';
import type { RecordOf } from '@/domain/core/kinds';
import { picturePath } from '@/domain/core/pictures';
import { AdminList } from '@/features/core/admin/list/admin-list';
import { useToday } from '@/features/core/clock';
import { DeleteButton } from '@/ui/admin/delete-button';
import { ButtonLink } from '@/ui/controls/button';
import { EventBadges } from '../event-card';
import { EventTime } from '../event-time';

type Listed = RecordOf<'events'> & { expand?: { turnouts_via_event?: RecordOf<'turnouts'>[] } };

const goingTo = ({ expand }: Listed): number => expand?.turnouts_via_event?.[0]?.going ?? 0;

function repliesTo(event: Listed): string {
  const going = goingTo(event);
  return going === 1 ? '1 reply' : `${going || 'no'} replies`;
}

function AttendanceLink({ event }: { event: Listed }) {
  const { id, title } = event;
  const going = goingTo(event);
  return (
    <ButtonLink
      to="/admin/attendance/$id"
      params={{ id }}
      look="quiet"
      icon={Users}
      aria-label={`Coming to ${title}: ${going}`}
    >
      {going} coming
    </ButtonLink>
  );
}

function DeleteLaterWeeks({ event, today }: { event: Listed; today: string }) {
  const [from, until] = [event.date, event.repeatUntil].map((day) => formatDay(day, today));
  return (
    <DeleteButton
      label="Delete from here on"
      what="week and all later ones"
      name={event.title}
      warning={`Every week from ${from} to ${until} goes, with its replies. The first has ${repliesTo(event)}.`}
      done="Event deleted"
      failed="Failed to delete event"
      onDelete={() => deleteRecord('events', event.id, { andLater: 'true' })}
    />
  );
}

export default function ManageEventsPage() {
  const today = useToday();
  return (
    <AdminList<Listed>
      title="Manage events"
      collection="events"
      query={{ expand: 'turnouts_via_event' }}
      singular="event"
      plural="events"
      icon={CalendarDays}
      search={{ label: 'Search by title or location' }}
      filter={{
        name: 'when',
        label: 'Which events',
        chips: true,
        options: [
          { value: '', label: 'Upcoming', where: { 'date >=': today }, sort: 'date,time,-created' },
          { value: 'past', label: 'Past', where: { 'date <': today }, sort: '-date,-time' },
        ],
      }}
      add={{ link: linkOptions({ to: '/admin/post-event' }), label: 'Post', 'aria-label': 'Post event' }}
      row={(event) => ({
        title: event.title,
        badges: <EventBadges event={event} />,
        circle: event.circle,
        picture: picturePath('events', event, 'small'),
        detail: (
          <>
            {formatDay(event.date, today)} ·{' '}
            <bdi>
              <EventTime event={event} />
            </bdi>{' '}
            · <bdi>{event.location}</bdi>
          </>
        ),
        actions: <AttendanceLink event={event} />,
        edit: linkOptions({ to: '/admin/edit-event/$id', params: { id: event.id } }),
        deletable: {
          what: event.series ? 'week' : 'event',
          warning: `${event.series ? 'Only the week of' : 'It is on'} ${formatDay(event.date, today)}, with ${repliesTo(event)}.`,
          failed: 'Failed to delete event',
        },
        lastActions: event.slot < event.repeatUntil && <DeleteLaterWeeks event={event} today={today} />,
      })}
    />
  );
}
