import { ChartColumn } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  {
    to: '/admin/money/reports',
    label: 'Reports',
    detail: 'To print or export',
    icon: ChartColumn,
    group: 'Money',
    order: 50,
  },
];

export default tiles;
