import { isId } from '@/domain/core/ids';
import { BODY_LIMITS, formatBytes } from '@/domain/core/limits';
import { type Refusal, WRITE_FORMAT, type WriteAnswer } from '@/domain/core/protocol';
import { RATES, type Rate } from '@/domain/core/rate-limits';
import { WRITES, type WriteType } from '@/domain/core/writes';
import { updateProfile } from '../../account/update-profile';
import { replyToEvent } from '../../events/rsvps';
import { sendMessage } from '../../messages/send';
import { chooseName, markAttempt } from '../../quiz/attempts';
import { cancelOrder } from '../../shop/cancel';
import { placeOrder } from '../../shop/place';
import { inScratchFolder, preparePicture } from '../photos/prepare';
import { refuseIfDiskFull } from '../support/disk';
import { present } from '../support/records';
import { answerDeadSession, memberOf, parseObject } from '../support/requests';
import { holdToRate, holdToStorage } from '../support/throttle';
import { currentEpoch } from '../sync/epochs';
import { Refused, type WriteContext, type WriteHandler } from './handler';
import { findReceipt, storeReceipt } from './receipts';

export { forgetReceipts, missingReceipts } from './receipts';

const HANDLERS: { [Type in WriteType]: WriteHandler<Type> } = {
  'profile.update': updateProfile,
  'event.reply': replyToEvent,
  'message.send': sendMessage,
  'quiz.attempt': markAttempt,
  'quiz.name': chooseName,
  'order.place': placeOrder,
  'order.cancel': cancelOrder,
};

/** JSON, or a form with that JSON in its field `write` beside the files. */
function readWrite(e: core.RequestEvent): Record<string, unknown> {
  const request = present(e.request);
  const json = request.multipartForm ? request.formValue('write') : toString(request.body);
  if (json.length > BODY_LIMITS.writeText)
    throw new ApiError(413, `A write can have at most ${formatBytes(BODY_LIMITS.writeText)} of text.`);
  return parseObject(json);
}

/** Decoding takes too long to be done inside the transaction, so a bad photo is only noted here. */
function withPhoto(e: core.RequestEvent, work: (photo: WriteContext['photo']) => void): void {
  const [file] = present(e.request).multipartForm?.file.photo ? e.findUploadedFiles('photo') : [];
  if (!file) work(undefined);
  else inScratchFolder((folder) => work({ file, problem: preparePicture(e, file, folder, { shrink: true }) }));
}

function apply({ format, type }: Record<string, unknown>, context: WriteContext): unknown {
  if (format !== WRITE_FORMAT || !Object.keys(HANDLERS).includes(type as string)) {
    throw new Refused({ code: 'unknown', message: 'The server does not know this kind of request.' });
  }
  return HANDLERS[type as WriteType](context);
}

/** Applies a write and stores its receipt in one transaction, so that it happens once however often it arrives. */
function settle(
  e: core.RequestEvent,
  owner: string,
  id: string,
  write: Record<string, unknown>,
  photo: WriteContext['photo'],
): void {
  // Kept out here because an error loses its class on its way through PocketBase.
  let refusal: Refusal | undefined;
  try {
    e.app.runInTransaction((app) => {
      if (findReceipt(app, owner, id)) return;
      try {
        const result = apply(write, {
          app,
          id,
          member: app.findRecordById('users', owner),
          payload: write.payload,
          earlier: write.earlier,
          photo,
        });
        storeReceipt(app, owner, id, { outcome: 'received', result });
      } catch (error) {
        if (error instanceof Refused) refusal = error.refusal;
        throw error;
      }
    });
  } catch (error) {
    if (!refusal) throw error;
    // A no is final too: a late copy of the request must not succeed after the member was told it failed.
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
  // Neither of these is an answer: the body may have been cut short, or be meant for another sign-in.
  if (typeof write.owner !== 'string') throw new BadRequestError('The write could not be read, or has no owner.');
  if (write.owner !== member.id) throw new ForbiddenError('This write belongs to another account.');

  if (!findReceipt(e.app, member.id, id)) {
    holdToRate(e, RATES.write);
    if (write.type === 'order.place') holdToRate(e, WRITES[write.type].rate as Rate);
    if (write.type === 'message.send') holdToRate(e, WRITES[write.type].rate as Rate);
    holdToStorage(e);
    withPhoto(e, (photo) => {
      try {
        settle(e, member.id, id, write, photo);
      } catch (error) {
        refuseIfDiskFull(e.app);
        throw new InternalServerError('The server could not store this. It will be sent again.', error);
      }
    });
  }
  const answer: WriteAnswer = { ...present(findReceipt(e.app, member.id, id)), id, epoch: currentEpoch(e.app) };
  e.json(answer.outcome === 'received' ? 200 : 422, answer);
}
