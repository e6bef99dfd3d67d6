import { FileUp, Users } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  { to: '/admin/users', label: 'Users', detail: 'Members, roles and links', icon: Users, group: 'People', order: 10 },
  {
    to: '/admin/import-users',
    label: 'Import users',
    detail: 'From a CSV or .xlsx',
    icon: FileUp,
    group: 'People',
    order: 20,
  },
];

export default tiles;
