import { CalendarDays } from 'lucide-react';
import { defineFeature } from '@/features/core/define-feature';

export default defineFeature({
  screens: {
    '/events': { access: 'members', load: () => import('./events-page') },
    '/events/$id': { access: 'members', load: () => import('./event-page') },
    '/events/$id/ticket': { access: 'members', load: () => import('./ticket-page') },
    '/admin/series/$id': { access: 'events.manage', load: () => import('./admin/series-page') },
    '/admin/series/$id/attendance': { access: 'events.manage', load: () => import('./admin/series-attendance-page') },
    '/admin/ticket-refunds': { access: 'money.manage', load: () => import('./admin/refunds-page') },
    '/admin/attendance/$id': { access: 'events.manage', load: () => import('./admin/attendance-page') },
    '/admin/post-event': { access: 'events.manage', load: () => import('./admin/post-event-page') },
    '/admin/manage-events': { access: 'events.manage', load: () => import('./admin/manage-events-page') },
    '/admin/edit-event/$id': { access: 'events.manage', load: () => import('./admin/edit-event-page') },
  },
  menu: [
    {
      to: '/events',
      label: 'Events/Gallery',
      shortLabel: 'Events',
      icon: CalendarDays,
      order: { header: 40, tabs: 30 },
      alsoActiveAt: ['/gallery'],
    },
  ],
  tiles: () => import('./admin/tiles'),
  dataHooks: () => import('./data-hooks'),
});
