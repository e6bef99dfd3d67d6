import { LockKeyhole } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  {
    to: '/admin/privacy',
    label: 'Privacy page',
    detail: 'What members agree to',
    icon: LockKeyhole,
    group: 'The association',
    order: 60,
  },
];

export default tiles;
