import { Inbox, Lock } from 'lucide-react';
import { useMember } from '@/data/session/session';
import { appointmentIn } from '@/domain/core/groups';
import { AdminList } from '@/features/core/admin/list/admin-list';
import { Empty } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { type Message, READ_FILTERS } from './message';
import { MessageRow } from './message-row';

const HEADING = { title: 'Messages to you', width: 'medium', back: { to: '/circles', label: 'Circles' } } as const;

export default function LeadInboxPage() {
  const toLead = appointmentIn(useMember()?.groups ?? []);
  if (!toLead) {
    return (
      <Page {...HEADING}>
        <Empty icon={Lock} title="You do not lead a circle" />
      </Page>
    );
  }
  return (
    <AdminList<Message>
      {...HEADING}
      lead="No officer or admin sees these, and nor will the next lead."
      collection="messages"
      query={{ expand: 'photo', where: { toLead } }}
      plural="messages"
      icon={Inbox}
      filter={{ name: 'show', chips: true, options: READ_FILTERS }}
      card={(message) => <MessageRow message={message} />}
    />
  );
}
