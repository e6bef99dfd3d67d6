import { BACK_TO_ADMIN } from '@/features/core/admin/back-to-admin';
import { Restartable } from '@/ui/forms/restartable';
import { Page } from '@/ui/layout/page';
import { EventForm } from './event-form';

export default function PostEventPage() {
  return (
    <Page title="Post event" back={BACK_TO_ADMIN} width="medium">
      <Restartable>{(restart) => <EventForm restart={restart} />}</Restartable>
    </Page>
  );
}
