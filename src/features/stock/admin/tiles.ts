import { Boxes, HandCoins } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  {
    to: '/admin/stall',
    label: 'Stall',
    detail: 'Sell in person, offline too',
    icon: HandCoins,
    group: 'Shop',
    order: 15,
  },
  { to: '/admin/stock', label: 'Stock', detail: 'Counts and pre-orders', icon: Boxes, group: 'Shop', order: 45 },
];

export default tiles;
