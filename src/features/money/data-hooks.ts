// A treasurer's phone is made ready for no network as soon as it has the duty, and emptied when the duty ends.
import { removeWrites } from '@/data/outbox/submit';
import { keepAnswer } from '@/data/remote/duty-answers';
import type { DataHooks } from '@/data/session/feature-hooks';
import { useSession } from '@/data/session/session';
import { canSaveFiles, PRIVATE_CACHE } from '@/data/store/caches';
import { dropDrafts } from '@/data/store/drafts';
import { dropOfflineScreens, hasAskedForScreens, keepOfflineScreens } from '@/data/store/keep-screens';
import { DAY } from '@/domain/core/calendar';
import { can, hasDuty } from '@/domain/core/permissions';
import type { PullReply } from '@/domain/core/protocol';
import { PAYERS } from './payers-route';

/** A refused entry is the only record of that money, so it stays for a while in case the duty is given back. */
const REFUSED_KEPT_FOR = 30 * DAY;

async function dropReceiptPhotos(): Promise<void> {
  if (!canSaveFiles() || !(await caches.has(PRIVATE_CACHE))) return;
  const cache = await caches.open(PRIVATE_CACHE);
  for (const key of await cache.keys()) if (key.url.includes('/api/files/bookEntries/')) await cache.delete(key);
}

async function afterPull({ now }: PullReply): Promise<void> {
  const { member } = useSession.getState();
  if (!member) return;
  if (can(member, 'money.manage')) {
    // An admin may never open the book. Opening it asks for its screens.
    if (!hasDuty(member, 'money.manage') && !(await hasAskedForScreens('money'))) return;
    keepOfflineScreens('money');
    return keepAnswer(PAYERS, DAY);
  }
  dropDrafts('book.', () => true);
  for (const type of ['book.enter', 'book.reverse', 'book.name'] as const) {
    await removeWrites(
      type,
      ({ state, createdAt }) => state === 'landed' || (state === 'refused' && now - createdAt > REFUSED_KEPT_FOR),
    );
  }
  if (!can(member, 'money.confirm')) await dropReceiptPhotos();
  await dropOfflineScreens('money');
}

export default { afterPull } satisfies DataHooks;
