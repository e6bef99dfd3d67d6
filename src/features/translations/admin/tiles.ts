import { Languages } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  {
    to: '/admin/translations',
    label: 'Translations',
    detail: 'The Quran in more languages',
    icon: Languages,
    group: 'Learning',
    order: 50,
  },
];

export default tiles;
