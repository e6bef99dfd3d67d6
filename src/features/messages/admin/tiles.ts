import { Inbox } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  { to: '/admin/messages', label: 'Messages', detail: 'Read and reply', icon: Inbox, group: 'People', order: 30 },
];

export default tiles;
