import { DAY } from '@/domain/calendar';
import { MOST_RECEIPTS_ASKED, type PullReply, ROUTES } from '@/domain/protocol';
import { request, Unreachable } from '../network/request';
import { type Credentials, entriesOf, outboxDb } from './database';
import type { Entry } from './entry';

const KEPT_FOR = 30 * DAY;

/** `receivedBefore` were received before the pull began, so the store now shows them and they stop overlaying it. */
export async function markLanded(receivedBefore: Entry[], { now }: PullReply): Promise<void> {
  for (const { position } of receivedBefore) await outboxDb.writes.update(position, { state: 'landed', landedAt: now });
}

/**
 * A server that has restarted may have been restored. Asks whether it still has the writes that it once
 * received, puts back to waiting those that it lacks, and returns how many. Then lets old ones go.
 */
export async function recoverLostWrites({ owner, token }: Credentials, { epoch, now }: PullReply): Promise<number> {
  const landed = (await entriesOf(owner)).filter(({ state }) => state === 'landed');
  const doubtful = landed.filter((entry) => entry.epoch !== epoch);
  const lost = new Set<string>();
  for (let start = 0; start < doubtful.length; start += MOST_RECEIPTS_ASKED) {
    const asked = doubtful.slice(start, start + MOST_RECEIPTS_ASKED);
    const body = { ids: asked.map(({ id }) => id) };
    const reply = await request(ROUTES.missingReceipts, { method: 'POST', token, body });
    if (!Array.isArray(reply.missing)) throw new Unreachable('The answer was not from our server.');
    for (const id of reply.missing) lost.add(id);
    for (const { id, position } of asked) {
      const change = lost.has(id) ? ({ state: 'waiting', recovered: true } as const) : { epoch: String(reply.epoch) };
      await outboxDb.writes.update(position, change);
    }
  }
  const old = landed.filter(({ id, landedAt = now }) => !lost.has(id) && now - landedAt > KEPT_FOR);
  if (old.length > 0) await outboxDb.writes.bulkDelete(old.map(({ position }) => position));
  return lost.size;
}
