import { type Member, readRecord } from '@/domain/core/kinds';
import { outboxDb } from '../outbox/database';
import { isUnsent } from '../outbox/entry';
import { checkAccountAndWrites, handOverWrites } from '../outbox/lost-account';
import { refreshOutbox } from '../outbox/watch-outbox';
import { resetLaunchCopy, updateLaunchCopy } from '../store/launch/copy';
import { withLock } from '../store/lock';
import { requestPersistentStorage, useStorageFault } from '../store/storage';
import { useLastUpdate } from '../sync/status';
import { readCredentials, readCredentialsRow, SIGNED_OUT, writeCredentials } from './credentials';
import { loadDataHooks } from './feature-hooks';
import { followSession } from './follow-session';
import { forgetDownloads, forgetMember, forgetPictures } from './forget-member';
import { useSession } from './session';

/** Asked before unsent writes are thrown away. */
export type ConfirmLoss = (unsent: number) => Promise<boolean>;

/** Whose work is on this phone, even if their session was revoked and no screen shows them. */
export async function lastMember(): Promise<Member | undefined> {
  return useSession.getState().member ?? (await readCredentials())?.member;
}

export const hasEmail = (member: Member, email: string): boolean => member.email.toLowerCase() === email.toLowerCase();

/** How many pieces of work would be lost if the phone became `newOwner`'s, or nobody's. */
export async function countUnsent(newOwner?: string): Promise<number> {
  const member = await lastMember();
  const hooks = member && member.id !== newOwner ? await loadDataHooks() : [];
  const writes = await outboxDb.writes.filter((entry) => entry.owner !== newOwner && isUnsent(entry)).count();
  return hooks.reduce((sum, feature) => sum + (feature.countUnsent?.() ?? 0), writes);
}

/** The screens clear at once, since another tab may hold the store's lock. Whoever holds it next removes the data. */
export async function signOut(): Promise<void> {
  // A full phone needs the space for the next step.
  await forgetPictures();
  await writeCredentials({ ...SIGNED_OUT, ...(await readCredentialsRow()), leaving: true });
  resetLaunchCopy(null);
  await withLock('store', followSession);
}

/** Makes this the phone of the member who just proved who they are. False if they chose to keep another's work. */
export async function beginSession(
  { token, record }: { token: string; record: { id: string } },
  confirmLoss: ConfirmLoss,
): Promise<boolean> {
  const member = readRecord('users', record.id, record);
  const last = await lastMember();
  // Asked first, so that what a restore lost counts as unsent.
  const account = last && last.id !== member.id ? await checkAccountAndWrites(last.id) : undefined;
  const joinedAgain = last && account === 'lost' && hasEmail(last, member.email);
  const unsent = joinedAgain ? 0 : await countUnsent(record.id);
  if (unsent > 0 && !(await confirmLoss(unsent))) return false;

  const { changeAccount } = await import('../sync/pull');
  await changeAccount(async () => {
    if ((await readCredentialsRow())?.leaving) await followSession();
    const shown = useSession.getState().member?.id;
    const previous = (await readCredentials())?.owner ?? shown;
    if (last && joinedAgain) await handOverWrites(last.id, member);
    else if (previous && previous !== record.id) await forgetMember();
    // The browser may have erased whose the store is, and not the store.
    else if (!previous) await forgetDownloads();
    const carriesOn = previous === member.id && shown === member.id;
    if (!carriesOn || useStorageFault.getState().fault === 'cleared') useLastUpdate.setState({ at: 0 });
    await writeCredentials({ owner: record.id, token, refreshedAt: Date.now(), expired: false, member });
    if (carriesOn) updateLaunchCopy({ member, expired: false });
    else resetLaunchCopy(member);
  });
  await refreshOutbox();
  requestPersistentStorage();
  return true;
}
