import { Lock } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  { to: '/admin/circles', label: 'Circles', detail: 'Appoint their leads', icon: Lock, group: 'People', order: 26 },
];

export default tiles;
