import { Tv } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  {
    to: '/admin/wall',
    label: 'Wall screen',
    detail: 'For the mosque’s television',
    icon: Tv,
    group: 'Prayer',
    order: 40,
  },
];

export default tiles;
