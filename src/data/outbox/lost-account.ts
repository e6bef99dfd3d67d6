import { ACCOUNT_STATUS_ROUTE, type AccountStatus } from '@/domain/core/account-status';
import type { Member } from '@/domain/core/kinds';
import { MOST_RECEIPTS_ASKED } from '@/domain/core/protocol';
import { callServer } from '../remote/call-server';
import { loadDataHooks } from '../session/feature-hooks';
import { entriesOf, outboxDb } from './database';
import { isUnsent } from './entry';

/**
 * For a member who has no working token: puts the writes that a restore lost back to waiting, and returns whether the
 * server still has their account.
 */
export async function checkAccountAndWrites(owner: string): Promise<AccountStatus> {
  const received = (await entriesOf(owner)).filter((entry) => !isUnsent(entry)).map(({ id }) => id);
  for (;;) {
    const body = { owner, ids: received.splice(0, MOST_RECEIPTS_ASKED) };
    const { standing, missing } = await callServer<{ standing: AccountStatus; missing: string[] }>(
      ACCOUNT_STATUS_ROUTE,
      { body, onlyAsks: true },
    );
    await outboxDb.writes.where('id').anyOf(missing).modify({ state: 'waiting', recovered: true });
    if (received.length === 0) return standing;
  }
}

/** Gives the writes of an account that a restore lost to the one that its member has made since. */
export async function handOverWrites(lostOwner: string, member: Member): Promise<void> {
  const hooks = await loadDataHooks();
  await outboxDb.writes.where({ owner: lostOwner }).modify((entry) => {
    entry.owner = member.id;
    // Send the old account's id: the receipt's signature covers it.
    if (entry.result) Object.assign(entry, { result: { owner: lostOwner, ...entry.result } });
    for (const { handOver } of hooks) handOver?.(entry, member);
  });
}
