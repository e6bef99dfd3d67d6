import { both, ofMember, optedInTo, queuePush, withPermission } from '../core/push/queue';
import { recordOf } from '../core/support/records';
import { inTransaction } from '../core/support/sql';

/** A push shows on a locked screen, so neither of these names the sender or quotes the text. */
export function tellOfMessage(e: core.RecordEvent): void {
  const message = recordOf(e, 'messages');
  const [tag, reply] = [`message ${message.id}`, message.getString('adminReply')];
  inTransaction(e, (tx) => {
    if (e.type === 'create') {
      queuePush(tx, both(optedInTo('newMessages'), withPermission('messages.answer')), {
        title: 'New message',
        body: 'A member wrote to the committee.',
        path: '/admin/messages?show=unread',
        tag: `inbox ${tag}`,
      });
    } else if (reply && reply !== message.original().getString('adminReply')) {
      const sender = both(optedInTo('replies'), ofMember(message.getString('userId')));
      queuePush(tx, sender, { title: 'The committee replied', body: 'Tap to read it.', path: '/contact', tag });
    }
    e.next();
  });
}
