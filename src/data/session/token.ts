import { DAY } from '@/domain/core/calendar';
import { type Credentials, outboxDb } from '../outbox/database';
import { reviewWithoutSession } from '../outbox/lost-account';
import type { SessionEnded } from '../remote/failure';
import { sdk } from '../remote/sdk';
import { signOut } from './change-account';
import { readCredentials, writeCredentials } from './credentials';
import { useSession } from './session';

export async function refreshTokenDaily({ owner, token, refreshedAt }: Credentials): Promise<void> {
  if (Math.abs(Date.now() - refreshedAt) < DAY) return;
  // A failure changes nothing: only our own 401 ends a session.
  const fresh = await sdk({ token })
    .collection('users')
    .authRefresh()
    .catch(() => undefined);
  if (fresh?.record?.id !== owner) return;
  await outboxDb.transaction('rw', outboxDb.credentials, async () => {
    if ((await readCredentials())?.token !== token) return;
    await writeCredentials({ owner, token: fresh.token, refreshedAt: Date.now() });
  });
}

export async function endDeadSession({ reason, token }: SessionEnded): Promise<void> {
  const credentials = await readCredentials();
  if (credentials?.token !== token) return;
  if (reason === 'expired') {
    useSession.setState({ expired: true });
    // A restore may have ended it. What that lost then shows as waiting, and signing out warns of it.
    await reviewWithoutSession(credentials.owner).catch(() => undefined);
    return;
  }
  await signOut();
  useSession.setState({ removed: true });
}
