import { WRITE_FORMAT } from '@/domain/core/protocol';
import type { Writes, WriteType } from '@/domain/core/writes';
import { Failure } from '../remote/failure';
import { useSession } from '../session/session';
import { reportStorageFault } from '../store/storage';
import { sendSoon } from '../sync/start';
import { sendEvenIfClosed } from './background';
import { outboxDb } from './database';
import { type Entry, isUnsent } from './entry';
import { newId } from './new-id';
import { refreshOutbox } from './watch-outbox';

interface Extras {
  files?: Record<string, Blob>;
  /** For a write that could be submitted twice, from two tabs or after a crash. The second time does nothing. */
  id?: string;
  /** A write, refused or still waiting, whose place this one takes. */
  replaces?: string | undefined;
}

/** Resolves with the write's id once it is safely on the phone; sending follows by itself. */
export async function submitWrite<Type extends WriteType>(
  type: Type,
  payload: Writes[Type]['payload'],
  { files = {}, id = newId(), replaces }: Extras = {},
): Promise<string> {
  const owner = useSession.getState().member?.id;
  if (!owner) throw new Failure(401, { message: 'Please sign in first.' });
  const entry = { id, owner, format: WRITE_FORMAT, type, payload, files, createdAt: Date.now(), state: 'waiting' };
  try {
    await outboxDb.transaction('rw', outboxDb.writes, async () => {
      if (await outboxDb.writes.get({ id })) return;
      await outboxDb.writes.add(entry as Omit<Entry, 'position'>);
      if (replaces) await discardWrite(replaces);
    });
  } catch (error) {
    reportStorageFault(error);
    throw new Failure(507, { message: 'This could not be saved on this phone. Free some space and try again.' });
  }
  await refreshOutbox();
  sendEvenIfClosed();
  sendSoon();
  return id;
}

export async function discardWrite(id: string): Promise<void> {
  await outboxDb.writes.where({ id }).and(isUnsent).delete();
}

/** For writes that hold other people's details, once the duty that made them has ended. */
export async function removeWrites(type: WriteType, isDone: (entry: Entry) => boolean): Promise<void> {
  const done = await outboxDb.writes.filter((entry) => entry.type === type && isDone(entry)).primaryKeys();
  if (done.length > 0) await outboxDb.writes.bulkDelete(done);
}
