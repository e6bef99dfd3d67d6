import { DAY } from '@/domain/core/calendar';
import type { PullReply } from '@/domain/core/protocol';
import type { Credentials } from '../session/credentials';
import { withLock } from '../store/lock';
import { entriesOf, outboxDb } from './database';
import type { Entry } from './entry';
import { requeueLostWrites } from './recover';

const KEPT_FOR = 30 * DAY;

/** Takes the writes that the server had before a pull began. The store has their results now, so screens can stop laying them over it. */
export async function markLanded(receivedBefore: Entry[], { now }: PullReply): Promise<void> {
  if (receivedBefore.length === 0) return;
  await outboxDb.writes
    .where('id')
    .anyOf(receivedBefore.map(({ id }) => id))
    .and(({ state }) => state === 'received')
    .modify({ state: 'landed', landedAt: now });
}

/** A server that has restarted may have been restored. Returns how many writes it lost, and deletes those past `KEPT_FOR`. */
export async function recoverLostWrites(credentials: Credentials, { epoch, now }: PullReply): Promise<number> {
  const restarted = (await entriesOf(credentials.owner)).some(
    (entry) => entry.state === 'landed' && entry.epoch !== epoch,
  );
  const lost = restarted ? await withLock('send', () => requeueLostWrites(credentials, epoch)) : 0;
  const old = (await entriesOf(credentials.owner)).filter(
    ({ state, landedAt = now }) => state === 'landed' && now - landedAt > KEPT_FOR,
  );
  if (old.length > 0) await outboxDb.writes.bulkDelete(old.map(({ position }) => position));
  return lost;
}
