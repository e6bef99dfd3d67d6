import { FileUp, Users } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  {
    to: '/admin/users',
    label: 'Users',
    detail: 'Find, edit or add a member',
    icon: Users,
    group: 'Members',
    order: 10,
  },
  {
    to: '/admin/import-users',
    label: 'Import users',
    detail: 'From a CSV or .xlsx',
    icon: FileUp,
    group: 'Members',
    order: 40,
  },
];

export default tiles;
