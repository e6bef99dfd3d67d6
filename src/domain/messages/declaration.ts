import * as v from 'valibot';
import { HOUR } from '../core/calendar';
import { kind, permission, write } from '../core/declare';
import { anyOf, groupIn, holding, ownerIn } from '../core/rules';
import { optionalText, textIfSent } from '../core/schemas';

export const permissions = { 'messages.answer': permission('Members', 'Read, answer and delete members’ messages') };

export const auditTopics = { reply: 'Replies to messages' };

const ANSWERS = anyOf(holding('messages.answer'), groupIn('toLead'));

export const collections = {
  messages: kind({
    audience: { owner: 'userId' },
    fields: { message: '', toLead: '', adminReply: '', repliedAt: '', writeId: '', created: '' },
    serverFields: { userId: '', name: '', email: '', photo: '', read: false, updated: '' },
    sort: ({ created }) => created,
    watchedByOfficers: true,
    keptTo: 'toLead',
    rules: { read: anyOf(ownerIn('userId'), ANSWERS), update: ANSWERS, delete: ANSWERS },
    sendsNotices: true,
    personal: { field: 'userId', exported: true, whenMemberGoes: 'delete' },
    audit: {
      name: ({ created }) => `a message of ${created.slice(0, 10)}`,
      edits: ({ adminReply: was }, { adminReply, created }) => [
        was !== adminReply && [
          'reply',
          `${was ? 'Changed the reply' : 'Replied'} to a message of ${created.slice(0, 10)}`,
        ],
      ],
    },
  }),
};

export const writes = {
  'message.send': write({
    ownRecordsOnly: true,
    // `photo` is a gallery photo that the message asks to have removed. `toLead` is a record of `circleLeads`.
    payload: v.object({ message: optionalText, photo: textIfSent, toLead: v.optional(v.string()) }),
    rate: { most: 30, per: HOUR, of: 'messages' },
    words: {
      name: 'Message',
      received: () => 'Message sent successfully!',
      refused: () => 'Failed to send message.',
      address: () => '/contact',
    },
  }),
};
