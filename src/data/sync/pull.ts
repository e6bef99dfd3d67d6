import type { Member } from '@/domain/core/kinds';
import type { PullReply } from '@/domain/core/protocol';
import { markLanded } from '../outbox/after-pull';
import { type Credentials, entriesOf } from '../outbox/database';
import { readCredentials } from '../session/credentials';
import { useSession } from '../session/session';
import { keepFirstScreens } from '../store/keep-first-screens';
import { withLock } from '../store/lock';
import { reachAtFirst } from '../store/reach';
import { forgetMemberRecords, replicatePage } from '../store/replicate';
import { SESSION_KEY, savedState } from '../store/saved';
import { useStorageFault } from '../store/storage';
import { fetchPage, mirror } from './page';
import { useLastUpdate } from './status';

let underWay: AbortController | undefined;

/** For the one request that holds the store's lock, so that a change of account need not wait for it. */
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
    const { member, expired } = useSession.getState();
    if (!member) return undefined;
    const credentials = await readCredentials();
    if (credentials?.owner !== member.id) {
      // Another tab may have just changed account. Word of that comes by local storage, a moment later.
      await new Promise((resolve) => setTimeout(resolve, 1000));
      if ((savedState(SESSION_KEY)?.member as Member | null)?.id !== member.id) return undefined;
      // The browser erased the token but not the name.
      useSession.setState({ expired: true });
      if (!credentials) useStorageFault.setState({ fault: 'cleared' });
      return undefined;
    }
    if (expired) return undefined;

    const received = (await entriesOf(member.id)).filter(({ state }) => state === 'received');
    let reply: PullReply;
    let changed = false;
    for (;;) {
      reply = await replicatePage((cursor) => fetchAsMember(cursor, credentials.token));
      mirror(reply);
      changed ||= reply.fresh || reply.changes.some(({ kind }) => kind === 'events' || kind === 'products');
      if (!reply.more) break;
      // The first page has the soonest events, and the app may be closed before the last.
      if (reply.fresh) await keepFirstScreens(true);
      await doUrgent();
    }
    await markLanded(received, reply);
    await keepFirstScreens(changed);
    useLastUpdate.setState({ at: Date.now() });
    return { reply, credentials };
  });
}

/** Changes whose phone this is, with no pull in between: one that was under way would bring the old data back. */
export function changeAccount(change: (forgetRecords: () => Promise<void>) => Promise<void>): Promise<void> {
  underWay?.abort();
  return withLock('store', () => change(forgetMemberRecords));
}
