import { isId } from '@/domain/core/ids';
import { BODY_LIMITS, formatBytes } from '@/domain/core/limits';
import type { Refusal, WriteAnswer } from '@/domain/core/protocol';
import { RATES } from '@/domain/core/rate-limits';
import { memberOf } from '../access/rights';
import { inScratchFolder, preparePicture } from '../photos/prepare';
import { refuseIfDiskFull } from '../support/disk';
import { findRecord, present } from '../support/records';
import { answerDeadSession, parseObject } from '../support/requests';
import { enforceRate, enforceStorageRate } from '../support/throttle';
import { currentEpoch } from '../sync/epochs';
import { type Arrival, applyWrite, declarationOfWrite } from './apply';
import { refusalIn } from './handler';
import { findReceipt, storeReceipt } from './receipts';

export { forgetReceipts, missingReceipts } from './receipts';

/** The body is JSON, or a multipart form with that JSON in its field `write`. */
function readWrite(e: core.RequestEvent): Record<string, unknown> {
  const request = present(e.request);
  const json = request.multipartForm ? request.formValue('write') : toString(request.body);
  if (json.length > BODY_LIMITS.writeText)
    throw new ApiError(413, `A write can have at most ${formatBytes(BODY_LIMITS.writeText)} of text.`);
  return parseObject(json);
}

/**
 * Decodes the photo before the transaction, which it would hold up. A problem is passed on for the handler to refuse.
 */
function withPhoto(e: core.RequestEvent, work: (photo: Arrival['photo']) => void): void {
  const [file] = present(e.request).multipartForm?.file.photo ? e.findUploadedFiles('photo') : [];
  if (!file) work(undefined);
  else inScratchFolder((folder) => work({ file, problem: preparePicture(e, file, folder, { shrink: true }) }));
}

/** Applies a write and stores its receipt in one transaction, so that it happens once however often it arrives. */
function applyOnce(
  e: core.RequestEvent,
  owner: string,
  id: string,
  write: Record<string, unknown>,
  photo: Arrival['photo'],
): void {
  // Kept out here because an error loses its class on its way through PocketBase.
  let refusal: Refusal | undefined;
  try {
    e.app.runInTransaction((app) => {
      if (findReceipt(app, owner, id)) return;
      try {
        const result = applyWrite(write, { app, id, member: present(findRecord(app, 'users', owner)), photo });
        storeReceipt(app, owner, id, { outcome: 'received', result });
      } catch (error) {
        refusal = refusalIn(error);
        throw error;
      }
    });
  } catch (error) {
    if (!refusal) throw error;
    // A refusal gets a receipt too, so that a delayed copy cannot succeed after the member was told that it failed.
    storeReceipt(e.app, owner, id, { outcome: 'refused', refusal });
  }
}

export function receiveWrite(e: core.RequestEvent): void {
  const member = memberOf(e);
  if (!member) {
    answerDeadSession(e);
    return;
  }
  const id = present(e.request).pathValue('id');
  if (!isId(id)) throw new BadRequestError('A write id is 15 lower-case letters or digits.');
  const write = readWrite(e);
  // These errors store no receipt, so the phone will retry: the body may be cut short, or from another sign-in.
  if (typeof write.owner !== 'string') throw new BadRequestError('The write could not be read, or has no owner.');
  if (write.owner !== member.id) throw new ForbiddenError('This write belongs to another account.');

  if (!findReceipt(e.app, member.id, id)) {
    const { rate, onlyOwnRate } = declarationOfWrite(write.type) ?? {};
    if (!onlyOwnRate) enforceRate(e, RATES.write);
    if (rate) enforceRate(e, rate);
    enforceStorageRate(e);
    withPhoto(e, (photo) => {
      try {
        applyOnce(e, member.id, id, write, photo);
      } catch (error) {
        refuseIfDiskFull(e.app);
        throw new InternalServerError('The server could not store this. It will be sent again.', error);
      }
    });
  }
  const answer: WriteAnswer = { ...present(findReceipt(e.app, member.id, id)), id, epoch: currentEpoch(e.app) };
  e.json(answer.outcome === 'received' ? 200 : 422, answer);
}
