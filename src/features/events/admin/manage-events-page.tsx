import { linkOptions } from '@tanstack/react-router';
import { EventList } from './event-list';

export default function ManageEventsPage() {
  return (
    <EventList
      title="Manage events"
      search={{ label: 'Search by title or location' }}
      add={{ link: linkOptions({ to: '/admin/post-event' }), label: 'Post', 'aria-label': 'Post event' }}
    />
  );
}
