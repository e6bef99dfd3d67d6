import { CalendarDays, Pencil, Plus, Users } from 'lucide-react';
import { deleteRecord } from '@/data/remote/admin/save-record';
import { useList } from '@/data/remote/admin/use-list';
import { formatDay } from '@/domain/core/calendar';
import type { RecordOf } from '@/domain/core/kinds';
import { picturePath } from '@/domain/core/pictures';
import { useToday } from '@/features/core/clock';
import { AdminList, AdminRow } from '@/ui/admin/admin-list';
import { DeleteButton } from '@/ui/admin/delete-button';
import { ButtonLink } from '@/ui/controls/button';
import { useListAddress } from '@/ui/device/use-list-address';
import { Page } from '@/ui/layout/page';
import { EventBadges } from '../event-card';
import { EventTime } from '../event-time';
import { WhenChoices } from '../when-choices';

type Listed = RecordOf<'events'> & { expand?: { turnouts_via_event?: RecordOf<'turnouts'>[] } };

function EventRow({ event }: { event: Listed }) {
  const today = useToday();
  const going = event.expand?.turnouts_via_event?.[0]?.going ?? 0;
  const actions = (
    <>
      <ButtonLink
        to="/admin/attendance/$id"
        params={{ id: event.id }}
        look="quiet"
        icon={Users}
        aria-label={`Coming to ${event.title}: ${going}`}
      >
        {going} coming
      </ButtonLink>
      <ButtonLink
        to="/admin/edit-event/$id"
        params={{ id: event.id }}
        look="quiet"
        icon={Pencil}
        aria-label={`Edit ${event.title}`}
      >
        Edit
      </ButtonLink>
      <DeleteButton
        what="event"
        name={event.title}
        done="Event deleted"
        failed="Failed to delete event"
        onDelete={() => deleteRecord('events', event.id)}
      />
      {event.slot < event.repeatUntil && (
        <DeleteButton
          label="Delete from here on"
          what="week and all later ones"
          name={event.title}
          done="Event deleted"
          failed="Failed to delete event"
          onDelete={() => deleteRecord('events', event.id, { andLater: 'true' })}
        />
      )}
    </>
  );
  return (
    <AdminRow
      title={event.title}
      badges={<EventBadges event={event} />}
      picture={picturePath('events', event, 'small')}
      actions={actions}
    >
      {formatDay(event.date, today)} ·{' '}
      <bdi>
        <EventTime event={event} />
      </bdi>{' '}
      · <bdi>{event.location}</bdi>
    </AdminRow>
  );
}

export default function ManageEventsPage() {
  const { page, filters, setFilter } = useListAddress<'q' | 'when'>();
  const today = useToday();
  const past = filters.when === 'past';
  const list = useList<Listed>({
    collection: 'events',
    sort: past ? '-date,-time' : 'date,time,-created',
    where: { [past ? 'date <' : 'date >=']: today },
    expand: 'turnouts_via_event',
    pageSize: 10,
    searchIn: ['title', 'location'],
    search: filters.q,
    page,
  });
  const post = (
    <ButtonLink to="/admin/post-event" icon={Plus} aria-label="Post event">
      Post
    </ButtonLink>
  );
  return (
    <Page title="Manage events" back={{ to: '/admin', label: 'Admin' }} action={post}>
      <AdminList
        label="Events"
        remote={list}
        failed="Failed to fetch events"
        empty={{ icon: CalendarDays, title: 'No events found.' }}
        search={{ label: 'Search by title or location' }}
        beside={<WhenChoices past={past} onChange={(value) => setFilter('when', value)} />}
      >
        {(event) => <EventRow event={event} />}
      </AdminList>
    </Page>
  );
}
