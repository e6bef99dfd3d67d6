import { isId } from '@/domain/core/ids';
import type { KindName } from '@/domain/core/kinds';
import { type HistoryReply, ROUTES } from '@/domain/core/protocol';
import { readCredentials } from '../outbox/database';
import { request, SessionDead, Unreachable } from '../remote/request';
import { useSession } from '../session/session';
import { endDeadSession } from '../session/token';
import { mayHaveSkipped, reachRecord, readReach } from '../store/reach';
import { replicatePage } from '../store/replicate';
import { betweenPages, pullAll, untilAccountChanges } from './pull';

class MustPullFirst extends Error {}

/** Gives the query to send, or nothing if the phone has what was wanted. */
type Question = () => Promise<string | false>;

async function fetchAndStore(kind: KindName, question: Question): Promise<void> {
  const [query, credentials] = [await question(), await readCredentials()];
  if (!query) return;
  if (!credentials || credentials.owner !== useSession.getState().member?.id) throw new Error('Nobody is signed in.');
  await replicatePage(async (held) => {
    const path = `${ROUTES.history}/${kind}?${query}&cursor=${held}`;
    const reply = await request(path, { token: credentials.token, signal: untilAccountChanges() });
    if (reply.status === 409) throw new MustPullFirst();
    if (typeof reply.status === 'number') throw new Error(String(reply.message));
    if (!Array.isArray(reply.changes) || typeof reply.cursor !== 'string') {
      throw new Unreachable('The answer was not from our server.');
    }
    const { changes, cursor, reach } = reply as unknown as HistoryReply;
    return { changes: reach ? [...changes, reachRecord(kind, reach)] : changes, cursor, fresh: false, more: true };
  });
}

async function ask(kind: KindName, question: Question): Promise<void> {
  if (!(await question())) return;
  const once = () => betweenPages(() => fetchAndStore(kind, question));
  try {
    await once().catch((error) => (error instanceof MustPullFirst ? pullAll().then(once) : Promise.reject(error)));
  } catch (error) {
    if (error instanceof SessionDead) await endDeadSession(error);
    throw error;
  }
}

/**
 * Adds the next older page of a kind's history to the store, where pulls keep it up to date. `before` is from the
 * kind's reach; if that has moved since, another tab or an earlier call has fetched the page.
 */
export function fetchOlder(kind: KindName, before: string): Promise<void> {
  return ask(kind, async () => before !== '' && before === (await readReach(kind)).before && `before=${before}`);
}

/** Adds one record and its followers, unless the phone has it or has skipped nothing. */
export function fetchIfSkipped(kind: KindName, id: string): Promise<void> {
  return ask(kind, async () => isId(id) && (await mayHaveSkipped(kind, id)) && `id=${id}`);
}
