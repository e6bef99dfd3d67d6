import { readRecord } from '@/domain/core/kinds';
import { outboxDb } from '../outbox/database';
import { isUnsent } from '../outbox/entry';
import { handOverWrites, reviewWithoutSession } from '../outbox/lost-account';
import { refreshMirror } from '../outbox/mirror';
import { useRuns } from '../quiz';
import { MEMBER_CACHES } from '../store/caches';
import { forgetMemberState } from '../store/persisted';
import { requestPersistentStorage, useStorageFault } from '../store/storage';
import { useLastUpdate } from '../sync/status';
import { readCredentials, writeCredentials } from './credentials';
import { endPush } from './push-subscription';
import { useSession } from './session';

/** Asked before unsent writes are thrown away. */
export type ConfirmLoss = (unsent: number) => Promise<boolean>;

/** A quiz in progress counts too. */
export async function countUnsent(exceptOwner?: string): Promise<number> {
  const runs = useSession.getState().member?.id === exceptOwner ? 0 : useRuns.getState().runs.length;
  return runs + (await outboxDb.writes.filter((entry) => entry.owner !== exceptOwner && isUnsent(entry)).count());
}

/** The session goes last, so that an interrupted sign-out leaves someone signed in rather than their data behind. */
async function forgetMember(forgetRecords: () => Promise<void>): Promise<void> {
  // First, because it frees the space that the next step needs on a full phone.
  await Promise.all(MEMBER_CACHES.map((name) => globalThis.caches?.delete(name)));
  await endPush((await readCredentials())?.token).catch(() => undefined);
  await forgetRecords();
  await outboxDb.writes.clear();
  await outboxDb.credentials.clear();
  forgetMemberState();
}

export async function signOut(): Promise<void> {
  const { changeAccount } = await import('../sync/pull');
  await changeAccount(async (forgetRecords) => {
    await forgetMember(forgetRecords);
    useSession.setState({ member: null, expired: false });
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
  const standing = last && last.id !== member.id ? await reviewWithoutSession(last.id) : undefined;
  const joinedAgain = standing === 'lost' && wasLastMember(member.email);
  const unsent = joinedAgain ? 0 : await countUnsent(record.id);
  if (unsent > 0 && !(await confirmLoss(unsent))) return false;

  const { changeAccount } = await import('../sync/pull');
  await changeAccount(async (forgetRecords) => {
    const previous = useSession.getState().member?.id ?? (await readCredentials())?.owner;
    if (last && joinedAgain) await handOverWrites(last.id, member);
    else if (previous && previous !== record.id) await forgetMember(forgetRecords);
    if (previous !== record.id || useStorageFault.getState().fault === 'cleared') useLastUpdate.setState({ at: 0 });
    await writeCredentials({ owner: record.id, token, refreshedAt: Date.now() });
    useSession.setState({ member, expired: false });
  });
  await refreshMirror();
  requestPersistentStorage();
  return true;
}
