import type { ServerPart } from '../core/server-part';
import { grantsOf } from './grants';
import { askToJoin, decide, leave } from './membership';
import { prepareMerge } from './merge';
import { dismissNotice } from './notices';

export { followAccount, followLead, followMembership } from './grants';
export { appointLead } from './leads';
export { listPeople } from './people';

export const server: ServerPart<'circles'> = {
  writes: { 'circle.ask': askToJoin, 'circle.leave': leave, 'circle.decide': decide, 'notice.dismiss': dismissNotice },
  grantsOf,
  prepareMerge,
};
