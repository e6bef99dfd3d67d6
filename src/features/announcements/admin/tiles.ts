import { Megaphone } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  {
    to: '/admin/announcements',
    label: 'Announcements',
    detail: 'Short notices on home',
    icon: Megaphone,
    group: 'Community',
    order: 30,
  },
];

export default tiles;
