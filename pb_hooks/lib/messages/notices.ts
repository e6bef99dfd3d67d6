import { tell, withdrawNotices } from '../circles/notices';
import { both, ofMember, optedInTo, queuePush, withPermission } from '../core/push/queue';
import { countAll, findRecord, recordOf } from '../core/support/records';
import { inTransaction } from '../core/support/sql';

/** A push shows on a locked screen, so none of these names the sender or quotes the text. */
export function tellOfMessage(e: core.RecordEvent): void {
  const message = recordOf(e, 'messages');
  const [tag, reply] = [`message ${message.id}`, message.getString('adminReply')];
  const toLead = message.getString('toLead');
  inTransaction(e, (tx) => {
    const lead = toLead && findRecord(tx, 'circleLeads', toLead)?.getString('userId');
    if (e.type === 'create' && toLead) {
      const notice = { title: 'New message', text: 'A member wrote to you as their lead.', path: '/contact/lead' };
      if (lead) tell(tx, lead, { ...notice, topic: 'messages' });
    } else if (e.type === 'create') {
      queuePush(tx, both(optedInTo('newMessages'), withPermission('messages.answer')), {
        title: 'New message',
        body: 'A member wrote to the committee.',
        path: '/admin/messages?show=unread',
        tag: `inbox ${tag}`,
      });
    } else if (reply && reply !== message.original().getString('adminReply')) {
      const sender = both(optedInTo('replies'), ofMember(message.getString('userId')));
      queuePush(tx, sender, {
        title: toLead ? 'You have a reply' : 'The committee replied',
        body: 'Tap to read it.',
        path: '/contact',
        tag,
      });
    }
    e.next();
    if (lead && countAll(tx, 'messages', { toLead, read: false }) === 0) withdrawNotices(tx, lead, 'messages');
  });
}
