import { ClipboardPen } from 'lucide-react';
import { defineFeature } from '@/features/core/define-feature';

export default defineFeature({
  screens: {
    '/edit-details': { access: 'members', load: () => import('./edit-details-page') },
    '/admin/desk': { access: 'members.register', worksOffline: true, load: () => import('./admin/offline/desk-page') },
    '/admin/poster': { access: 'members.register', load: () => import('./admin/poster-page') },
    '/admin/doubles': { access: 'members.manage', load: () => import('./admin/doubles-page') },
    '/admin/colleges-and-halls': { access: 'members.manage', load: () => import('./admin/places-page') },
    '/admin/voters-roll': { access: 'members.manage', load: () => import('./admin/roll-page') },
  },
  // /admin may not open with no network.
  menu: [{ to: '/admin/desk', label: 'Registration desk', icon: ClipboardPen, order: { more: 5 } }],
  tiles: () => import('./admin/tiles'),
  dataHooks: () => import('./data-hooks'),
});
