import { MOST_RECEIPTS_ASKED, ROUTES } from '@/domain/core/protocol';
import { callServer } from '../remote/call-server';
import type { Credentials } from '../session/credentials';
import { entriesOf, outboxDb } from './database';
import { isUnsent } from './entry';

/**
 * Asks whether the server still has the writes that it once received, puts back to waiting those that a restore
 * lost, and returns how many. Writes that the server has confirmed during `currentEpoch` are not asked about.
 */
export async function requeueLostWrites({ owner, token }: Credentials, currentEpoch?: string): Promise<number> {
  const unconfirmed = (await entriesOf(owner)).filter((entry) => !isUnsent(entry) && entry.epoch !== currentEpoch);
  let lost = 0;
  for (let start = 0; start < unconfirmed.length; start += MOST_RECEIPTS_ASKED) {
    const asked = unconfirmed.slice(start, start + MOST_RECEIPTS_ASKED);
    const body = { ids: asked.map(({ id }) => id) };
    const { missing, epoch } = await callServer<{ missing: string[]; epoch: string }>(ROUTES.missingReceipts, {
      token,
      body,
      background: true,
    });
    lost += missing.length;
    const updates = asked
      .filter((entry) => entry.epoch !== epoch)
      .map(({ id, position }) => ({
        key: position,
        changes: missing.includes(id) ? { state: 'waiting' as const, recovered: true } : { epoch },
      }));
    if (updates.length > 0) await outboxDb.writes.bulkUpdate(updates);
  }
  return lost;
}
