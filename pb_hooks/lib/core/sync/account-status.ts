import { readFields } from '@/domain/core/fields';
import { isId } from '@/domain/core/ids';
import { readBody, whyDead } from '../support/requests';
import { notApplied, readWriteIds } from '../writes/receipts';
import { standingOf } from './lost-account';

/** It needs no token, as the caller's is dead. It speaks only of random ids that the caller holds already. */
export function answerStanding(e: core.RequestEvent): void {
  const body = readBody(e);
  const { owner } = readFields({ owner: '' }, body);
  if (!isId(owner)) throw new BadRequestError('Send "owner", the id of an account.');
  const ids = readWriteIds(body);
  const standing = standingOf(e.app, owner);
  // A deleted member's receipts went with them, and what they sent must not come back.
  e.json(200, { standing, missing: standing === 'deleted' ? [] : notApplied(e.app, owner, ids) });
}

/** Whether a token works, and if not, why. It comes in the body, since PocketBase 0.42 answers a dead one in the header itself. */
export function answerSession(e: core.RequestEvent): void {
  const { token } = readFields({ token: '' }, readBody(e, 4096));
  if (!token) throw new BadRequestError('Send "token", the one to ask about.');
  let session = 'live';
  try {
    e.app.findAuthRecordByToken(token, 'auth');
  } catch {
    session = whyDead(e.app, token);
  }
  e.json(200, { session });
}
