import { ScrollText } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  {
    to: '/admin/record',
    label: 'Who did what',
    detail: 'The record of changes',
    icon: ScrollText,
    group: 'People',
    order: 40,
  },
];

export default tiles;
