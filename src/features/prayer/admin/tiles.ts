import { CalendarClock, MoonStar, Mosque } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  {
    to: '/admin/moon',
    label: 'New moon',
    detail: 'Announce Ramadan, Eid or any month',
    icon: MoonStar,
    group: 'Community',
    order: 15,
  },
  {
    to: '/admin/prayer-settings',
    label: 'Prayer settings',
    detail: 'Method, iqama and Jumu’ah',
    icon: Mosque,
    group: 'Settings',
    order: 20,
  },
  {
    to: '/admin/timetable',
    label: 'Mosque’s timetable',
    detail: 'Import its own times',
    icon: CalendarClock,
    group: 'Settings',
    order: 21,
  },
];

export default tiles;
