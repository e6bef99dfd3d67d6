import { Library } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  {
    to: '/admin/resources',
    label: 'Resources',
    detail: 'PDFs and links',
    icon: Library,
    group: 'Learning',
    order: 10,
  },
];

export default tiles;
