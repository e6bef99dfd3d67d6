import { readRecord } from '@/domain/core/kinds';
import { outboxDb } from '../outbox/database';
import { isUnsent } from '../outbox/entry';
import { checkAccountAndWrites, handOverWrites } from '../outbox/lost-account';
import { refreshOutbox } from '../outbox/watch-outbox';
import { PICTURE_CACHE, PRIVATE_CACHE } from '../store/caches';
import { resetLaunchCopy, updateLaunchCopy } from '../store/launch/copy';
import { forgetMemberState } from '../store/persisted';
import { requestPersistentStorage, useStorageFault } from '../store/storage';
import { useLastUpdate } from '../sync/status';
import { memberToken, readCredentials, SIGNED_OUT, writeCredentials } from './credentials';
import { loadDataHooks } from './feature-hooks';
import { useSession } from './session';

/** Asked before unsent writes are thrown away. */
export type ConfirmLoss = (unsent: number) => Promise<boolean>;

/** How many pieces of work would be lost if the phone became `newOwner`'s, or nobody's. */
export async function countUnsent(newOwner?: string): Promise<number> {
  const { member } = useSession.getState();
  const hooks = member && member.id !== newOwner ? await loadDataHooks() : [];
  const writes = await outboxDb.writes.filter((entry) => entry.owner !== newOwner && isUnsent(entry)).count();
  return hooks.reduce((sum, feature) => sum + (feature.countUnsent?.() ?? 0), writes);
}

/** The credentials go last, so that an interrupted sign-out leaves someone signed in rather than their data behind. */
async function forgetMember(forgetRecords: () => Promise<void>): Promise<void> {
  const [hooks, token] = [await loadDataHooks(), await memberToken()];
  // Caches first, because that frees the space that the next step needs on a full phone.
  await Promise.all([PICTURE_CACHE, PRIVATE_CACHE].map((name) => globalThis.caches?.delete(name)));
  await Promise.all(hooks.map((feature) => feature.forgetMember?.(token)));
  await forgetRecords();
  await outboxDb.writes.clear();
  await writeCredentials(SIGNED_OUT);
  forgetMemberState();
}

export async function signOut(): Promise<void> {
  const { changeAccount } = await import('../sync/pull');
  await changeAccount(async (forgetRecords) => {
    await forgetMember(forgetRecords);
    resetLaunchCopy(null);
  });
}

export function wasLastMember(email: string): boolean {
  return useSession.getState().member?.email.toLowerCase() === email.toLowerCase();
}

/** Makes this the phone of the member who just proved who they are. False if they chose to keep another's work. */
export async function beginSession(
  { token, record }: { token: string; record: { id: string } },
  confirmLoss: ConfirmLoss,
): Promise<boolean> {
  const member = readRecord('users', record.id, record);
  const last = useSession.getState().member;
  // Asked first, so that what a restore lost counts as unsent.
  const account = last && last.id !== member.id ? await checkAccountAndWrites(last.id) : undefined;
  const joinedAgain = account === 'lost' && wasLastMember(member.email);
  const unsent = joinedAgain ? 0 : await countUnsent(record.id);
  if (unsent > 0 && !(await confirmLoss(unsent))) return false;

  const { changeAccount } = await import('../sync/pull');
  await changeAccount(async (forgetRecords) => {
    const shown = useSession.getState().member?.id;
    const previous = (await readCredentials())?.owner ?? shown;
    if (last && joinedAgain) await handOverWrites(last.id, member);
    else if (previous && previous !== record.id) await forgetMember(forgetRecords);
    // The browser may have erased whose the store is, and not the store.
    else if (!previous) await forgetRecords();
    if (previous !== record.id || useStorageFault.getState().fault === 'cleared') useLastUpdate.setState({ at: 0 });
    await writeCredentials({ owner: record.id, token, refreshedAt: Date.now(), expired: false, member });
    if (previous === member.id && shown === member.id) updateLaunchCopy({ member, expired: false });
    else resetLaunchCopy(member);
  });
  await refreshOutbox();
  requestPersistentStorage();
  return true;
}
