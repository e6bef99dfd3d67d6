import { persisted } from '@/data/store/persisted';
import { MEMBER_PREFIX } from '@/data/store/saved';
import { readFields } from '@/domain/core/fields';
import { AWAITED } from '@/domain/shop/deleted-orders';

export const useAwaitedOrders = persisted(`${MEMBER_PREFIX}awaitedOrders`, (saved) => readFields(AWAITED, saved));
