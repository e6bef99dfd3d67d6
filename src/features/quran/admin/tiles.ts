import { BookOpen } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  {
    to: '/admin/verses',
    label: 'Ayah of the Day',
    detail: 'Verses and translation',
    icon: BookOpen,
    group: 'Learning',
    order: 60,
  },
];

export default tiles;
