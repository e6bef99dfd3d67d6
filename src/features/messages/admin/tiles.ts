import { Inbox } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  { to: '/admin/messages', label: 'Messages', detail: 'Read and reply', icon: Inbox, group: 'Members', order: 20 },
];

export default tiles;
