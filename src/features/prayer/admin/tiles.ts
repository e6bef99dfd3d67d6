import { Mosque } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  {
    to: '/admin/prayer-settings',
    label: 'Prayer settings',
    detail: 'Method, iqama and Jumu’ah',
    icon: Mosque,
    group: 'Settings',
    order: 20,
  },
];

export default tiles;
