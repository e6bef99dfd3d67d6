import type { DataHooks } from '@/data/session/feature-hooks';
import { useSession } from '@/data/session/session';
import { readRecords } from '@/data/store/read-records';
import { trackOrders } from '@/domain/shop/deleted-orders';
import { useAwaitedOrders } from './orders/awaited-orders';

async function noticeVanishedOrders(): Promise<void> {
  const member = useSession.getState().member?.id;
  const orders = await readRecords('orders');
  // Not after a sign-out that happened meanwhile.
  if (member && member === useSession.getState().member?.id)
    useAwaitedOrders.setState((before) => trackOrders(before, orders));
}

export default { afterPull: noticeVanishedOrders } satisfies DataHooks;
