import { readFields } from '@/domain/fields';
import { type Member, readRecord } from '@/domain/kinds';
import { type PullReply, ROUTES } from '@/domain/protocol';
import { DEFAULT_SETTINGS, NO_SERVICES } from '@/domain/settings';
import { withLock } from '../device/lock';
import { SESSION_KEY, savedState } from '../device/saved';
import { useStorageFault } from '../device/storage';
import { request, Unreachable } from '../network/request';
import { markLanded } from '../outbox/after-pull';
import { type Credentials, entriesOf, readCredentials } from '../outbox/database';
import { useSession } from '../session';
import { useSite } from '../site';
import { pageBlock } from '../site-copy';
import { useConnection, useLastUpdate } from '../status';
import { forgetMemberRecords, replicatePage } from '../store/replicate';

let underWay: AbortController | undefined;

async function fetchPage(cursor: string, token: string | undefined): Promise<PullReply> {
  if (!cursor && token && useLastUpdate.getState().at) {
    useStorageFault.setState({ fault: 'cleared' });
    useLastUpdate.setState({ at: 0 });
  }
  underWay = new AbortController();
  const { signal } = underWay;
  try {
    const reply = await request(`${ROUTES.pull}?cursor=${cursor}`, { token, signal });
    if (!Array.isArray(reply.changes) || typeof reply.cursor !== 'string') {
      throw new Unreachable('The answer was not from our server.');
    }
    useConnection.setState({ online: true, clockError: Number(reply.now) - Date.now() });
    return reply as unknown as PullReply;
  } catch (error) {
    if (!signal.aborted) useConnection.setState({ online: !(error instanceof Unreachable) });
    throw error;
  }
}

/** The settings and the member's own record are also kept where the first paint can read them. */
function mirror({ changes, memberCount, services }: PullReply): void {
  for (const change of changes) {
    if ('deleted' in change) continue;
    if (change.kind === 'settings') useSite.setState({ settings: readFields(DEFAULT_SETTINGS, change.data) });
    if (change.kind === 'users' && change.id === useSession.getState().member?.id) {
      useSession.setState({ member: readRecord('users', change.id, change.data) });
    }
  }
  useSite.setState({ memberCount, services: readFields(NO_SERVICES, services), outranks: pageBlock() });
}

export interface Pulled {
  reply: PullReply;
  credentials: Credentials | undefined;
}

/** Brings the store up to date, for the signed-in member or for a visitor. Does nothing while a session is expired. */
export function pullAll(): Promise<Pulled | undefined> {
  return withLock('store', async () => {
    const { member, expired } = useSession.getState();
    const credentials = member ? await readCredentials() : undefined;
    if (member && credentials?.owner !== member.id) {
      // Another tab may have just changed account. Word of that comes by local storage, a moment later.
      await new Promise((resolve) => setTimeout(resolve, 1000));
      if ((savedState(SESSION_KEY)?.member as Member | null)?.id !== member.id) return undefined;
      // The browser erased the token but not the name. Pulling as a visitor would empty what is left.
      useSession.setState({ expired: true });
      if (!credentials) useStorageFault.setState({ fault: 'cleared' });
      return undefined;
    }
    if (member && expired) return undefined;

    const received = member ? (await entriesOf(member.id)).filter(({ state }) => state === 'received') : [];
    let reply: PullReply;
    do {
      reply = await replicatePage((cursor) => fetchPage(cursor, credentials?.token));
      mirror(reply);
    } while (reply.more);
    await markLanded(received, reply);
    useLastUpdate.setState({ at: Date.now() });
    return { reply, credentials };
  });
}

/** Changes whose phone this is, with no pull in between: one that was under way would bring the old data back. */
export function changeAccount(change: (forgetRecords: () => Promise<void>) => Promise<void>): Promise<void> {
  underWay?.abort();
  return withLock('store', () => change(forgetMemberRecords));
}
