// A visitor runs this too, so Dexie is loaded only if someone has signed in on this phone, and RxDB only if they still are.
import { OUTBOX_DATABASE } from '../outbox/database-name';
import { withLock } from '../store/lock';
import { LAUNCH_KEY, savedState } from '../store/saved';
import { useSession } from './session';

/** `followSession`, for a tab that takes itself for a visitor's. Call it under the store's lock. */
export async function isSomeoneSignedIn(): Promise<boolean> {
  if (useSession.getState().member) return true;
  try {
    if (!(await indexedDB.databases()).some(({ name }) => name === OUTBOX_DATABASE)) return false;
    await (await import('./follow-session')).followSession();
  } catch {
    // A visitor needs no IndexedDB, and the browser may not allow it.
  }
  return useSession.getState().member !== null;
}

/** Before the first screen: if the launch copy is gone or damaged, makes it again from the credentials and the store. */
export async function restoreSession(): Promise<void> {
  if (useSession.getState().member || savedState(LAUNCH_KEY)?.member === null) return;
  await withLock('store', async () => {
    if (await isSomeoneSignedIn()) await (await import('../store/launch/refresh')).fillLaunchCopy();
    // The first pull tries again, and reports a fault of the storage.
  }).catch(() => undefined);
}
