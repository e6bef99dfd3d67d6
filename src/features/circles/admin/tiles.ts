import { Lock } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  {
    to: '/admin/circles',
    label: 'Circle leads',
    detail: 'For sisters and brothers',
    icon: Lock,
    group: 'The association',
    order: 30,
  },
];

export default tiles;
