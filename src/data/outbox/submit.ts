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

type NewEntry = Omit<Entry, 'position'>;

function entryOf({ type, payload }: { type: WriteType; payload: unknown }, id = newId(), files = {}): NewEntry {
  const owner = useSession.getState().member?.id;
  if (!owner) throw new Failure(401, { message: 'Please sign in first.' });
  return { id, owner, format: WRITE_FORMAT, type, payload, files, createdAt: Date.now(), state: 'waiting' } as NewEntry;
}

async function saveAndSend(save: () => Promise<unknown>): Promise<void> {
  try {
    await outboxDb.transaction('rw', outboxDb.writes, save);
  } catch (error) {
    reportStorageFault(error);
    throw new Failure(507, { message: 'This could not be saved on this phone. Free some space and try again.' });
  }
  await refreshOutbox();
  sendEvenIfClosed();
  sendSoon();
}

/** Resolves with the write's id once it is safely on the phone; sending follows by itself. */
export async function submitWrite<Type extends WriteType>(
  type: Type,
  payload: Writes[Type]['payload'],
  { files = {}, id = newId(), replaces }: Extras = {},
): Promise<string> {
  const entry = entryOf({ type, payload }, id, files);
  await saveAndSend(async () => {
    if (await outboxDb.writes.get({ id })) return;
    await outboxDb.writes.add(entry);
    if (replaces) await discardWrite(replaces);
  });
  return id;
}

/** Saves all of them or none. They are sent one by one, in this order. */
export async function submitWrites(
  writes: { [Type in WriteType]: { type: Type; payload: Writes[Type]['payload'] } }[WriteType][],
): Promise<void> {
  const entries = writes.map((write) => entryOf(write));
  await saveAndSend(() => outboxDb.writes.bulkAdd(entries));
}

export async function discardWrite(id: string): Promise<void> {
  await outboxDb.writes.where({ id }).and(isUnsent).delete();
}

/** For writes that hold other people's details, once the duty that made them has ended. */
export async function removeWrites(type: WriteType, isDone: (entry: Entry) => boolean): Promise<void> {
  const done = await outboxDb.writes.filter((entry) => entry.type === type && isDone(entry)).primaryKeys();
  if (done.length > 0) await outboxDb.writes.bulkDelete(done);
}
