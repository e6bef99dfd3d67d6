import { DAY } from '@/domain/core/calendar';
import { checkAccountAndWrites } from '../outbox/lost-account';
import type { SessionEnded } from '../remote/failure';
import { sdk } from '../remote/sdk';
import { withLock } from '../store/lock';
import { signOut } from './change-account';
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

export async function endDeadSession({ reason, token }: SessionEnded): Promise<void> {
  const credentials = await readCredentials();
  if (credentials?.token !== token) return;
  if (reason === 'expired') {
    await updateCredentials(token, { expired: true });
    await withLock('store', followSession);
    // A restore may be what ended the session. The writes that it lost go back to waiting, so that a sign-out warns of them.
    await checkAccountAndWrites(credentials.owner).catch(() => undefined);
    return;
  }
  await signOut();
  useSession.setState({ removed: true });
}
