import { useParams } from '@tanstack/react-router';
import { useServerRecord } from '@/data/remote/admin/use-editor';
import type { RecordOf } from '@/domain/core/kinds';
import { Editing } from '@/ui/admin/editing';
import { Page } from '@/ui/layout/page';
import { EventForm } from './event-form';

export default function EditEventPage() {
  const { id } = useParams({ from: '/officers/admin/edit-event/$id' });
  const remote = useServerRecord<RecordOf<'events'>>('events', id);
  return (
    <Page title="Edit event" back={{ to: '/admin/manage-events', label: 'Manage events' }} width="medium">
      <Editing id={id} remote={remote} failed="Failed to fetch the event">
        {(event, restart) => <EventForm event={event} restart={restart} />}
      </Editing>
    </Page>
  );
}
