import { checkEvent, EVENT_DETAILS } from '@/domain/events/event';
import { checkedWith, madeFrom, staysAsSent } from '../core/records/invariants';
import type { ServerPart } from '../core/server-part';
import { keepsItsLength } from './changes';
import { settleDoubleReplies } from './merge';
import { releasePlacesOf } from './outsiders';
import { reissueTicketsOf } from './reissue';
import { replyToEvent } from './reply';
import { forgetReplies, hasWholeGuests, tickerGoesWithTick } from './rsvps';
import { hasFitFund, seller } from './seller';
import { issueTicket } from './tickets';

export { deleteAndTell, saveChange } from './changes';
export { listEvents } from './listed';
export { announce } from './notices';
export { handBack, listRefunds } from './refunds';
export { saveNewName } from './reissue';
export { deleteWithRepeats, saveWithRepeats } from './repeats';
export { removeAndTell, saveAsOrganiser, writeAndCount } from './rsvps';
export { writeAndMoveUp } from './waiting-list';

export const server: ServerPart<'events'> = {
  writes: { 'event.reply': replyToEvent },
  invariants: {
    events: [
      keepsItsLength,
      checkedWith(EVENT_DETAILS, (typed, event) => checkEvent(typed, event.original().getString('repeatUntil'))),
      hasFitFund,
      madeFrom('image', 'imageSmall'),
    ],
    rsvps: [staysAsSent('event', 'userId'), hasWholeGuests, tickerGoesWithTick, issueTicket],
    waitingList: [staysAsSent('event', 'userId')],
  },
  prepareMerge: settleDoubleReplies,
  finishMerge: reissueTicketsOf,
  leftGroup: releasePlacesOf,
  forgetMembers: forgetReplies,
  seller,
};
