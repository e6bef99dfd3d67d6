import { ScrollText } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  {
    to: '/admin/record',
    label: 'Who did what',
    detail: 'Every officer’s changes',
    icon: ScrollText,
    group: 'The association',
    order: 50,
  },
];

export default tiles;
