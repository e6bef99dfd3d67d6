import { useParams } from '@tanstack/react-router';
import { ListChecks } from 'lucide-react';
import { ButtonLink } from '@/ui/controls/button';
import { EventList } from './event-list';

export default function SeriesPage() {
  const { id } = useParams({ from: '/officers/admin/series/$id' });
  return (
    <EventList
      title="All weeks"
      back={{ to: '/admin/manage-events', label: 'Manage events' }}
      series={id}
      toolbar={() => (
        <ButtonLink to="/admin/series/$id/attendance" params={{ id }} look="secondary" icon={ListChecks}>
          Who came
        </ButtonLink>
      )}
    />
  );
}
