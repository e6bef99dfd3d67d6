import type { PullReply } from '@/domain/core/protocol';
import { useSession } from '../session/session';
import { withLock } from '../store/lock';
import { usePublicCopy } from '../store/public-copy';
import { loop } from './loop';
import { fetchPage, mirror } from './page';
import { useLastUpdate } from './status';

/** Under the store's lock, so that an answer which crosses a sign-in is not taken for the member's. */
function keep(reply: PullReply): Promise<void> {
  return withLock('store', async () => {
    if (useSession.getState().member) return;
    const replaced = new Set(reply.changes.map(({ kind, id }) => kind + id));
    const kept = reply.fresh ? [] : usePublicCopy.getState().records.filter(({ kind, id }) => !replaced.has(kind + id));
    usePublicCopy.setState({
      cursor: reply.cursor,
      records: [...kept, ...reply.changes.filter((change) => 'data' in change)],
    });
    mirror(reply);
    useLastUpdate.setState({ at: Date.now() });
  });
}

export const visitorPulls = loop(
  async () => {
    for (let more = true; more && !useSession.getState().member; ) {
      const reply = await fetchPage(usePublicCopy.getState().cursor);
      await keep(reply);
      more = reply.more;
    }
  },
  async () => true,
);
