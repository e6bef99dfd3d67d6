import { Lock } from 'lucide-react';
import { defineFeature } from '@/features/core/define-feature';

export default defineFeature({
  screens: {
    '/circles': { access: 'members', load: () => import('./circles-page') },
    // A lead need not be an officer.
    '/circles/lead': { access: 'members', load: () => import('./admin/lead-page') },
    '/admin/circles': { access: 'circles.appoint', load: () => import('./admin/leads-page') },
  },
  menu: [
    {
      to: '/circles',
      label: 'Circles',
      icon: Lock,
      order: { footer: 45, more: 72 },
      group: 'Community',
      needs: 'circles',
    },
  ],
  tiles: () => import('./admin/tiles'),
  dataHooks: () => import('./data-hooks'),
});
