import { CalendarClock, MoonStar, Mosque } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  {
    to: '/admin/moon',
    label: 'New moon',
    detail: 'Announce Ramadan or Eid',
    icon: MoonStar,
    group: 'Prayer',
    order: 10,
  },
  {
    to: '/admin/prayer-settings',
    label: 'Prayer settings',
    detail: 'Method, iqama and Jumu’ah',
    icon: Mosque,
    group: 'Prayer',
    order: 20,
  },
  {
    to: '/admin/timetable',
    label: 'Mosque’s timetable',
    detail: 'Import its own times',
    icon: CalendarClock,
    group: 'Prayer',
    order: 30,
  },
];

export default tiles;
