import { CalendarCog, CalendarPlus, HandCoins } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  {
    to: '/admin/post-event',
    label: 'Post event',
    detail: 'Reaches members at once',
    icon: CalendarPlus,
    group: 'Community',
    order: 10,
  },
  {
    to: '/admin/manage-events',
    label: 'Manage events',
    detail: 'Edit, and who is coming',
    icon: CalendarCog,
    group: 'Community',
    order: 20,
  },
  {
    to: '/admin/ticket-refunds',
    label: 'Ticket refunds',
    detail: 'Who is owed money back',
    icon: HandCoins,
    group: 'Money',
    order: 45,
  },
];

export default tiles;
