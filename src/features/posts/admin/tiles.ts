import { ArrowRightLeft, IdCard } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  {
    to: '/admin/posts',
    label: 'Posts',
    detail: 'Who has which duties',
    icon: IdCard,
    group: 'The association',
    order: 20,
  },
  {
    to: '/admin/handover',
    label: 'Handover',
    detail: 'To the next committee',
    icon: ArrowRightLeft,
    group: 'The association',
    order: 40,
  },
];

export default tiles;
