import { checkEvent, EVENT_DETAILS } from '@/domain/events/event';
import { checkedWith, madeFrom, staysAsSent } from '../core/records/invariants';
import type { ServerPart } from '../core/server-part';
import { settleDoubleReplies } from './merge';
import { releasePlacesOf } from './outsiders';
import { forgetReplies, replyToEvent } from './rsvps';
import { issueTicket } from './tickets';

export { announce, tellOfChange } from './notices';
export { deleteWithRepeats, saveWithRepeats } from './repeats';
export { writeAndCount } from './rsvps';

export const server: ServerPart<'events'> = {
  writes: { 'event.reply': replyToEvent },
  invariants: {
    events: [
      checkedWith(EVENT_DETAILS, (typed, event) => checkEvent(typed, event.original().getString('repeatUntil'))),
      madeFrom('image', 'imageSmall'),
    ],
    rsvps: [staysAsSent('event', 'userId'), issueTicket],
  },
  prepareMerge: settleDoubleReplies,
  leftGroup: releasePlacesOf,
  forgetMembers: forgetReplies,
};
