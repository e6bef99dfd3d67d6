import type { PullReply } from '@/domain/core/protocol';
import { markLanded } from '../outbox/after-pull';
import { entriesOf } from '../outbox/database';
import type { Credentials } from '../session/credentials';
import { followSession } from '../session/follow-session';
import { useSession } from '../session/session';
import { fillLaunchCopy, refreshLaunchCopy } from '../store/launch/refresh';
import { withLock } from '../store/lock';
import { reachAtFirst } from '../store/reach';
import { replicatePage } from '../store/replicate';
import { useStorageFault } from '../store/storage';
import { fetchPage, noteServerFacts } from './page';
import { useLastUpdate } from './status';

let underWay: AbortController | undefined;

// The session follows other tabs, so a sign-out in any of them ends this tab's request.
useSession.subscribe((now, before) => now.member?.id !== before.member?.id && underWay?.abort());

/** Aborts the request that holds the store's lock when the account changes, so that a sign-out need not wait for it. */
export function untilAccountChanges(): AbortSignal {
  underWay = new AbortController();
  return underWay.signal;
}

const urgent: (() => Promise<void>)[] = [];

async function doUrgent(): Promise<void> {
  for (let work = urgent.shift(); work; work = urgent.shift()) await work();
}

/** Runs `work` under the store's lock. Someone is waiting for it, so a long download lets it in between two pages. */
export function betweenPages<Result>(work: () => Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    urgent.push(() => work().then(resolve, reject));
    withLock('store', doUrgent).catch(reject);
  });
}

async function fetchAsMember(cursor: string, token: string): Promise<PullReply> {
  if (!cursor && useLastUpdate.getState().at) {
    useStorageFault.setState({ fault: 'cleared' });
    useLastUpdate.setState({ at: 0 });
  }
  const reply = await fetchPage(cursor, token, untilAccountChanges());
  return reply.since ? { ...reply, changes: [...reply.changes, ...reachAtFirst(reply.since)] } : reply;
}

export interface Pulled {
  reply: PullReply;
  credentials: Credentials;
}

/** Brings the store up to date for the signed-in member. Does nothing for a visitor, or while a session is expired. */
export function pullAll(): Promise<Pulled | undefined> {
  return withLock('store', async () => {
    const credentials = await followSession();
    // If the store cannot be read, the page below fails too, and reports it.
    await fillLaunchCopy().catch(() => undefined);
    if (!credentials) return undefined;

    const received = (await entriesOf(credentials.owner)).filter(({ state }) => state === 'received');
    let reply: PullReply;
    for (;;) {
      if (useSession.getState().member?.id !== credentials.owner) return undefined;
      let asked = '';
      reply = await replicatePage((cursor) => {
        asked = cursor;
        return fetchAsMember(cursor, credentials.token);
      });
      noteServerFacts(reply);
      await refreshLaunchCopy(asked, reply);
      if (!reply.more) break;
      await doUrgent();
    }
    await markLanded(received, reply);
    useLastUpdate.setState({ at: Date.now() });
    return { reply, credentials };
  });
}

/** Changes whose phone this is, with no pull in between: one that was under way would bring the old data back. */
export function changeAccount(change: () => Promise<void>): Promise<void> {
  underWay?.abort();
  return withLock('store', change);
}
