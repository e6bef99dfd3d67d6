// A seller's phone is made ready for no network as soon as it has the duty, and an admin's once they open these screens.
import type { DataHooks } from '@/data/session/feature-hooks';
import { useSession } from '@/data/session/session';
import { dropOfflineScreens, keepOfflineScreens } from '@/data/store/keep-screens';
import { can, hasDuty } from '@/domain/core/permissions';
import type { PullReply } from '@/domain/core/protocol';
import { noteServerTime } from './server-clock';

async function afterPull({ now }: PullReply): Promise<void> {
  const { member } = useSession.getState();
  if (!member) return;
  if (!can(member, 'stall.sell') && !can(member, 'products.manage')) return dropOfflineScreens('stock');
  if (hasDuty(member, 'stall.sell') || hasDuty(member, 'products.manage')) keepOfflineScreens('stock');
  noteServerTime(now);
}

export default { afterPull } satisfies DataHooks;
