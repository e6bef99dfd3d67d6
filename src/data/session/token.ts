import { DAY } from '@/domain/core/calendar';
import { checkAccountAndWrites } from '../outbox/lost-account';
import { askAboutSession } from '../remote/call-server';
import type { SessionEnded } from '../remote/failure';
import { sdk } from '../remote/sdk';
import { withLock } from '../store/lock';
import { lastMember, signOut } from './change-account';
import { type Credentials, readCredentials, updateCredentials } from './credentials';
import { followSession } from './follow-session';
import { useSession } from './session';

export async function refreshTokenDaily({ owner, token, refreshedAt }: Credentials): Promise<void> {
  if (Math.abs(Date.now() - refreshedAt) < DAY) return;
  // A failure changes nothing: only our own 401 ends a session.
  const fresh = await sdk({ token })
    .collection('users')
    .authRefresh()
    .catch(() => undefined);
  if (fresh?.record?.id !== owner) return;
  await updateCredentials(token, { token: fresh.token, refreshedAt: Date.now() });
}

/** For work that ends this phone's token and then gets it a new one. In between, the old one's death is no news. */
export const whileReplacingToken = <Result>(work: () => Promise<Result>): Promise<Result> => withLock('token', work);

async function wipeDeletedAccount(): Promise<void> {
  await signOut();
  useSession.setState({ removed: true });
}

export async function endDeadSession({ reason, revoked, token }: SessionEnded): Promise<void> {
  const credentials = await withLock('token', readCredentials);
  if (credentials?.token !== token) return;
  if (reason === 'deleted') return wipeDeletedAccount();
  await updateCredentials(token, { expired: true, revoked, member: await lastMember() });
  await withLock('store', followSession);
  // A restore may be what ended the session. The writes that it lost go back to waiting, so that a sign-out warns of them.
  await checkAccountAndWrites(credentials.owner).catch(() => undefined);
}

/** A phone whose session has ended pulls nothing, so it has to ask whether the account was since revoked or deleted. */
export async function checkEndedSession(): Promise<void> {
  const [credentials, member] = [await readCredentials(), await lastMember()];
  if (credentials) {
    const ended = await askAboutSession(credentials.token);
    if (ended && (ended.reason === 'deleted' || (ended.revoked && !credentials.revoked))) await endDeadSession(ended);
  } else if (member && (await checkAccountAndWrites(member.id)) === 'deleted') {
    // The browser erased the token, but not the name and the drafts. Someone else may have signed in during the request.
    if (!(await readCredentials())) await wipeDeletedAccount();
  }
}
