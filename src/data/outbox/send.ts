import { ROUTES, type WriteAnswer, type WriteRequest } from '@/domain/core/protocol';
import { callServer } from '../remote/call-server';
import { type Credentials, readCredentials } from '../session/credentials';
import { withLock } from '../store/lock';
import { outboxDb } from './database';
import type { Entry } from './entry';
import { requeueLostWrites } from './recover';

export const BACKGROUND_TAG = 'outbox';

function bodyOf({ format, owner, type, payload, recovered, result, files }: Entry): object {
  const write: WriteRequest = { format, owner, type, payload, earlier: recovered ? result : undefined };
  if (Object.keys(files).length === 0) return write;
  const form = new FormData();
  form.set('write', JSON.stringify(write));
  for (const [name, file] of Object.entries(files)) form.set(name, file, name);
  return form;
}

async function send(entry: Entry, token: string): Promise<void> {
  const answer = await callServer<WriteAnswer>(`${ROUTES.writes}/${entry.id}`, {
    method: 'PUT',
    token,
    body: bodyOf(entry),
    background: true,
    isAnswer: ({ id, outcome }) => id === entry.id && (outcome === 'received' || outcome === 'refused'),
  });
  const settled =
    answer.outcome === 'received'
      ? { state: 'received', result: answer.result, epoch: answer.epoch }
      : { state: 'refused', refusal: answer.refusal };
  await outboxDb.writes.update(entry.position, settled as Partial<Entry>);
}

interface Turn {
  entry: Entry;
  credentials: Credentials;
}

/** Reads on from the `last` one sent, since reading a long outbox from its start for each write would freeze the app. */
async function nextWaiting(last?: Turn): Promise<Turn | undefined> {
  const credentials = await readCredentials();
  if (!credentials) return undefined;
  // Between two sign-ins, earlier writes can go back to waiting.
  const after = last?.credentials.token === credentials.token ? last.entry.position : 0;
  const entry = await outboxDb.writes
    .where('position')
    .above(after)
    .and(({ owner, state }) => owner === credentials.owner && state === 'waiting')
    .first();
  return entry && { entry, credentials };
}

/**
 * Sends the signed-in member's waiting writes, in order, and returns how many were answered. It throws at the
 * first that gets no answer, since later ones may depend on it. The page and the worker both use it.
 */
export function sendWaiting(onAnswer?: () => void): Promise<number> {
  return withLock('send', async () => {
    const first = await nextWaiting();
    if (!first) return 0;
    // What a restore lost has to go first, or an old edit would land on top of a new one.
    await requeueLostWrites(first.credentials);
    let answered = 0;
    for (let next = await nextWaiting(); next; next = await nextWaiting(next)) {
      await send(next.entry, next.credentials.token);
      answered++;
      onAnswer?.();
    }
    return answered;
  });
}
