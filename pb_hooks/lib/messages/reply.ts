import { paragraphs, tooLong } from '@/domain/core/checks';
import { LIMITS } from '@/domain/core/limits';
import { queueMail } from '../core/mail/queue';
import { greetingFor } from '../core/mail/verified-address';
import { findRecord, recordOf, rejectProblems, setValues } from '../core/support/records';
import { inTransaction } from '../core/support/sql';

/** A new or changed reply is dated by the server and mailed. Saving the same words again mails nothing. */
export function saveReply(e: core.RecordRequestEvent): void {
  const message = recordOf(e, 'messages');
  const before = message.original();
  const adminReply = paragraphs(message.getString('adminReply'));
  const changed = adminReply !== before.getString('adminReply');
  rejectProblems({ adminReply: tooLong('The reply', adminReply, LIMITS.text) });
  setValues(message, {
    adminReply,
    repliedAt: changed ? adminReply && new Date().toISOString() : before.getString('repliedAt'),
  });
  if (!changed || !adminReply) {
    e.next();
    return;
  }

  message.set('read', true);
  inTransaction(e, (tx) => {
    e.next();
    // Prefer the member's current email to the message's. Only a message made in the dashboard has no member.
    const member = findRecord(tx, 'users', message.getString('userId'));
    // What passes between a member and a lead stays in the app.
    const unlisted = message.getString('toLead') !== '';
    queueMail(tx, member?.email() ?? message.getString('email'), {
      subject: before.getString('adminReply') ? 'We have updated our reply' : 'A reply to your message',
      paragraphs: [greetingFor(member), unlisted ? 'You can read it in the app.' : adminReply],
      action: { label: unlisted ? 'Read the reply' : 'Write back', path: '/contact' },
      unlisted,
      footnote:
        member?.verified() && !unlisted
          ? `You wrote: ${message.getString('message')}`
          : 'This answers a message that was sent to us with your email.',
    });
  });
}
