import type { ServerPart } from '../core/server-part';
import { POST_INVARIANTS, TERM_INVARIANTS } from './invariants';
import { settleDoubleTerms } from './merge';
import { grantsOf } from './terms';

export { handOver } from './handover';
export { beginAndEndTerms, followName, followPost, followTerm } from './terms';

export const server: ServerPart<'posts'> = {
  invariants: { committeePosts: POST_INVARIANTS, committeeTerms: TERM_INVARIANTS },
  grantsOf,
  prepareMerge: settleDoubleTerms,
};
