import { Ellipsis, UserRound } from 'lucide-react';
import { defineFeature } from '@/features/core/define-feature';

/** The pages that combine several features. Home and /admin are in `routes.ts`. */
export default defineFeature({
  screens: {
    '/profile': { access: 'members', load: () => import('./profile-page') },
    '/more': { access: 'members', load: () => import('./more-page') },
  },
  menu: [
    {
      to: '/profile',
      label: 'Profile',
      icon: UserRound,
      order: { header: 1000, more: 70 },
      group: 'Your account',
      hiddenFromVisitors: true,
    },
    { to: '/more', label: 'More', icon: Ellipsis, order: { header: 800, tabs: 1000 }, hiddenFromVisitors: true },
  ],
});
