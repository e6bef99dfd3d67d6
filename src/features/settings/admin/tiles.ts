import { Settings } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  {
    to: '/admin/settings',
    label: 'Settings',
    detail: 'Name, logo and donations',
    icon: Settings,
    group: 'The association',
    order: 10,
  },
];

export default tiles;
