import { CalendarDays, Pencil, Plus } from 'lucide-react';
import { deleteRecord } from '@/data/admin/save-record';
import { useList } from '@/data/admin/use-list';
import { useToday } from '@/data/device/clock';
import { formatDay } from '@/domain/calendar';
import { formatEventTime } from '@/domain/event';
import type { RecordOf } from '@/domain/kinds';
import { picturePath } from '@/domain/pictures';
import { AdminList, AdminRow } from '@/ui/admin-list';
import { Badge } from '@/ui/badge';
import { ButtonLink } from '@/ui/button';
import { DeleteButton } from '@/ui/delete-button';
import { Page } from '@/ui/page';
import { SearchField } from '@/ui/search-field';
import { useListAddress } from '@/ui/use-list-address';
import { EventBadges } from '../event-card';

function EventRow({ event }: { event: RecordOf<'events'> }) {
  const today = useToday();
  const actions = (
    <>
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
    </>
  );
  const badges = (
    <>
      <EventBadges event={event} />
      {event.date < today && <Badge>Past</Badge>}
    </>
  );
  return (
    <AdminRow title={event.title} badges={badges} picture={picturePath('events', event, 'small')} actions={actions}>
      {formatDay(event.date, today)} · <bdi>{formatEventTime(event)}</bdi> · <bdi>{event.location}</bdi>
    </AdminRow>
  );
}

export default function ManageEventsPage() {
  const { page, filters, setPage, setFilter } = useListAddress<'q'>();
  const list = useList<RecordOf<'events'>>({
    collection: 'events',
    sort: '-created',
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
      <SearchField
        label="Search by title or location"
        className="mb-4 max-w-md"
        value={filters.q}
        onSearch={(text) => setFilter('q', text)}
      />
      <AdminList
        label="Events"
        remote={list}
        failed="Failed to fetch events"
        empty={{ icon: CalendarDays, title: 'No events found.' }}
        onPage={setPage}
      >
        {(event) => <EventRow event={event} />}
      </AdminList>
    </Page>
  );
}
