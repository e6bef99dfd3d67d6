import { BookOpenCheck } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  {
    to: '/admin/adhkar',
    label: 'Adhkar and hadith',
    detail: 'Correct, add and review',
    icon: BookOpenCheck,
    group: 'Learning',
    order: 40,
  },
];

export default tiles;
