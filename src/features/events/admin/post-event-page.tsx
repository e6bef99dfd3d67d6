import { Restartable } from '@/ui/forms/restartable';
import { Page } from '@/ui/layout/page';
import { EventForm } from './event-form';

export default function PostEventPage() {
  return (
    <Page title="Post event" back={{ to: '/admin', label: 'Admin' }} width="medium">
      <Restartable>{(restart) => <EventForm restart={restart} />}</Restartable>
    </Page>
  );
}
