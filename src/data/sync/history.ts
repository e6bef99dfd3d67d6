import { isId } from '@/domain/core/ids';
import type { KindName } from '@/domain/core/kinds';
import { type HistoryReply, ROUTES } from '@/domain/core/protocol';
import { callServer } from '../remote/call-server';
import { Failure, SessionEnded } from '../remote/failure';
import { readCredentials } from '../session/credentials';
import { useSession } from '../session/session';
import { endDeadSession } from '../session/token';
import { mayHaveSkipped, reachRecord, readReach } from '../store/reach';
import { replicatePage } from '../store/replicate';
import { betweenPages, pullAll, untilAccountChanges } from './pull';

/** The server's answer when the phone's cursor is from before a restore. */
const mustPullFirst = (error: unknown): boolean => error instanceof Failure && error.status === 409;

/** Gives the query to send, or nothing if the phone has what was wanted. */
type Question = () => Promise<string | false>;

async function fetchAndStore(kind: KindName, question: Question): Promise<void> {
  const [query, credentials] = [await question(), await readCredentials()];
  if (!query) return;
  if (!credentials || credentials.owner !== useSession.getState().member?.id) throw new Error('Nobody is signed in.');
  await replicatePage(async (held) => {
    const path = `${ROUTES.history}/${kind}?${query}&cursor=${held}`;
    const { changes, cursor, reach } = await callServer<HistoryReply>(path, {
      token: credentials.token,
      stop: untilAccountChanges(),
      background: true,
    });
    return { changes: reach ? [...changes, reachRecord(kind, reach)] : changes, cursor, fresh: false, more: true };
  });
}

async function ask(kind: KindName, question: Question): Promise<void> {
  if (!(await question())) return;
  const once = () => betweenPages(() => fetchAndStore(kind, question));
  try {
    await once().catch((error) => (mustPullFirst(error) ? pullAll().then(once) : Promise.reject(error)));
  } catch (error) {
    if (error instanceof SessionEnded) await endDeadSession(error);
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
