import type { PullReply } from '@/domain/core/protocol';
import { isSomeoneSignedIn } from '../session/restore-session';
import { useSession } from '../session/session';
import { PUBLIC_KINDS, updateLaunchCopy, useLaunchCopy } from '../store/launch/copy';
import type { CopiedKinds } from '../store/launch/format';
import { withLock } from '../store/lock';
import { loop } from './loop';
import { fetchPage, noteServerFacts } from './page';
import { useLastUpdate } from './status';

function applyChanges(held: CopiedKinds, { changes, fresh }: PullReply): CopiedKinds {
  const records: CopiedKinds = {};
  for (const kind of PUBLIC_KINDS) {
    const byId = new Map((fresh ? [] : (held[kind] ?? [])).map((record) => [record.id, record]));
    for (const change of changes.filter((change) => change.kind === kind)) {
      if ('data' in change) byId.set(change.id, { id: change.id, sort: change.sort, data: change.data });
      else byId.delete(change.id);
    }
    records[kind] = [...byId.values()];
  }
  return records;
}

/** Under the store's lock, so that an answer which arrives during a sign-in does not replace the member's copy. */
function keep(asked: string, reply: PullReply): Promise<void> {
  return withLock('store', async () => {
    if (await isSomeoneSignedIn()) return;
    const { cursor, records } = useLaunchCopy.getState();
    // Another tab has pulled meanwhile, or the copy has been reset.
    if (cursor !== asked && !reply.fresh) return;
    noteServerFacts(reply);
    updateLaunchCopy({ cursor: reply.cursor, records: applyChanges(records, reply) });
    useLastUpdate.setState({ at: Date.now() });
  });
}

/** A visitor has no store: their pulls go straight into the launch copy. */
export const visitorPulls = loop(
  async () => {
    for (let more = true; more && !useSession.getState().member; ) {
      const { cursor } = useLaunchCopy.getState();
      const reply = await fetchPage(cursor);
      await keep(cursor, reply);
      more = reply.more;
    }
  },
  async () => true,
);
