import { LockKeyhole } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  {
    to: '/admin/privacy',
    label: 'Privacy page',
    detail: 'What members agree to',
    icon: LockKeyhole,
    group: 'Settings',
    order: 50,
  },
];

export default tiles;
