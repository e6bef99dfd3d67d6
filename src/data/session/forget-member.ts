// Call these under the store's lock, or a pull that was under way would bring the data back.
import { outboxDb } from '../outbox/database';
import { DUTY_CACHE, PICTURE_CACHE, PRIVATE_CACHE } from '../store/caches';
import { forgetMemberState } from '../store/persisted';
import { readCredentialsRow, SIGNED_OUT, writeCredentials } from './credentials';
import { loadDataHooks } from './feature-hooks';

export async function forgetPictures(): Promise<void> {
  await Promise.all([PICTURE_CACHE, PRIVATE_CACHE].map((name) => globalThis.caches?.delete(name)));
}

/** What the server sent, and can send again. */
export async function forgetDownloads(): Promise<void> {
  // Pictures first, because that frees the space that the next step needs on a full phone.
  await forgetPictures();
  await globalThis.caches?.delete(DUTY_CACHE);
  await (await import('../store/replicate')).forgetMemberRecords();
}

/** The credentials go last, so that what is left after an interruption is still known to be someone's. */
export async function forgetMember(): Promise<void> {
  const [hooks, row] = [await loadDataHooks(), await readCredentialsRow()];
  await Promise.all(hooks.map((feature) => feature.forgetMember?.(row?.token)));
  await forgetDownloads();
  await outboxDb.writes.clear();
  await writeCredentials(SIGNED_OUT);
  forgetMemberState();
}
