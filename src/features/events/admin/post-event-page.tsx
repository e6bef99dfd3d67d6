import { Restartable } from '@/ui/editing';
import { Page } from '@/ui/page';
import { EventForm } from './event-form';

export default function PostEventPage() {
  return (
    <Page title="Post event" back={{ to: '/admin', label: 'Admin' }} width="medium">
      <Restartable>{(restart) => <EventForm restart={restart} />}</Restartable>
    </Page>
  );
}
