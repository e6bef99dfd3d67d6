import { ArrowRightLeft, IdCard } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  { to: '/admin/posts', label: 'Posts', detail: 'Who has which duties', icon: IdCard, group: 'People', order: 24 },
  {
    to: '/admin/handover',
    label: 'Handover',
    detail: 'To the next committee',
    icon: ArrowRightLeft,
    group: 'People',
    order: 60,
  },
];

export default tiles;
