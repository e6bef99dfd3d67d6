import * as v from 'valibot';
import { isId } from '@/domain/core/ids';
import { optionalText } from '@/domain/core/schemas';
import { readBody, whyDead } from '../support/requests';
import { notApplied, writeIds } from '../writes/receipts';
import { statusOfAccount } from './lost-account';

/**
 * Says whether an account exists, and which of its writes are missing. It needs no token, since the caller's no longer
 * works, and tells only of random ids that the caller already holds.
 */
export function answerAccountStatus(e: core.RequestEvent): void {
  const wanted = 'Send "owner", the id of an account.';
  const { owner, ids } = readBody(e, v.object({ owner: v.pipe(optionalText, v.check(isId, wanted)), ids: writeIds }));
  const standing = statusOfAccount(e.app, owner);
  // A deleted member's receipts were deleted too. Report none as missing, or the phone would send those writes again.
  e.json(200, { standing, missing: standing === 'deleted' ? [] : notApplied(e.app, owner, ids) });
}

/**
 * Says whether a token works, and if not, why. It comes in the body: from 0.42, PocketBase answers 401 to an invalid
 * token in the header before our route runs.
 */
export function answerSession(e: core.RequestEvent): void {
  const { token } = readBody(e, v.object({ token: optionalText }), 4096);
  if (!token) throw new BadRequestError('Send "token", the one to ask about.');
  let answer = { session: 'live', revoked: false };
  try {
    e.app.findAuthRecordByToken(token, 'auth');
  } catch {
    const { reason, revoked } = whyDead(e.app, token);
    answer = { session: reason, revoked };
  }
  e.json(200, answer);
}
