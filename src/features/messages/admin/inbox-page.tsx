import { Inbox } from 'lucide-react';
import { AdminList } from '@/features/core/admin/list/admin-list';
import { type Message, READ_FILTERS } from './message';
import { MessageRow } from './message-row';

export default function InboxPage() {
  return (
    <AdminList<Message>
      title="Messages"
      width="medium"
      collection="messages"
      query={{ expand: 'photo', where: { toLead: '' } }}
      plural="messages"
      icon={Inbox}
      whenEmpty="What members write on the Contact page arrives here."
      filter={{ name: 'show', chips: true, options: READ_FILTERS }}
      card={(message) => <MessageRow message={message} />}
    />
  );
}
