import * as v from 'valibot';
import { isId } from '@/domain/core/ids';
import { optionalText } from '@/domain/core/schemas';
import { readBody, whyDead } from '../support/requests';
import { notApplied, writeIds } from '../writes/receipts';
import { statusOfAccount } from './lost-account';

/** It needs no token, as the caller's is dead. It speaks only of random ids that the caller holds already. */
export function answerAccountStatus(e: core.RequestEvent): void {
  const wanted = 'Send "owner", the id of an account.';
  const { owner, ids } = readBody(e, v.object({ owner: v.pipe(optionalText, v.check(isId, wanted)), ids: writeIds }));
  const standing = statusOfAccount(e.app, owner);
  // A deleted member's receipts went with them, and what they sent must not come back.
  e.json(200, { standing, missing: standing === 'deleted' ? [] : notApplied(e.app, owner, ids) });
}

/** Whether a token works, and if not, why. It comes in the body, since PocketBase 0.42 answers a dead one in the header itself. */
export function answerSession(e: core.RequestEvent): void {
  const { token } = readBody(e, v.object({ token: optionalText }), 4096);
  if (!token) throw new BadRequestError('Send "token", the one to ask about.');
  let session = 'live';
  try {
    e.app.findAuthRecordByToken(token, 'auth');
  } catch {
    session = whyDead(e.app, token);
  }
  e.json(200, { session });
}
