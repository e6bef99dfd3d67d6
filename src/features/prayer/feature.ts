import { Compass, Mosque } from 'lucide-react';
import { defineFeature } from '@/features/core/define-feature';

export default defineFeature({
  screens: {
    '/prayer-times': { access: 'members', load: () => import('./prayer-times-page') },
    '/prayer-times/month': { access: 'members', load: () => import('./month-page') },
    '/prayer-times/place': { access: 'members', load: () => import('./place-page') },
    '/prayer-times/qibla': { access: 'members', load: () => import('./qibla-page') },
    '/admin/moon': { access: 'prayer.manage', load: () => import('./admin/moon/moon-page') },
    '/admin/prayer-settings': { access: 'prayer.manage', load: () => import('./admin/prayer-settings-page') },
    '/admin/timetable': { access: 'prayer.manage', load: () => import('./admin/timetable/timetable-page') },
  },
  menu: [
    {
      to: '/prayer-times',
      label: 'Prayer Times',
      shortLabel: 'Prayer',
      icon: Mosque,
      order: { header: 20, tabs: 20, footer: 30 },
    },
    { to: '/prayer-times/qibla', label: 'Qibla', icon: Compass, order: { more: 18 }, group: 'Worship' },
  ],
  tiles: () => import('./admin/tiles'),
});
