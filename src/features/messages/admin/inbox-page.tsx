import { Inbox } from 'lucide-react';
import { AdminList } from '@/features/core/admin/list/admin-list';
import type { Message } from './message';
import { MessageRow } from './message-row';

const FILTERS = [
  { value: '', label: 'All' },
  { value: 'unread', label: 'Unread', where: { read: false } },
  { value: 'read', label: 'Read', where: { read: true } },
];

export default function InboxPage() {
  return (
    <AdminList<Message>
      title="Messages"
      width="medium"
      collection="messages"
      query={{ expand: 'photo' }}
      plural="messages"
      icon={Inbox}
      filter={{ name: 'show', chips: true, options: FILTERS }}
      card={(message) => <MessageRow message={message} />}
    />
  );
}
