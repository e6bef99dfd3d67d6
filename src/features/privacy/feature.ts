import { LockKeyhole } from 'lucide-react';
import { defineFeature } from '@/features/core/define-feature';

export default defineFeature({
  screens: {
    '/privacy': { access: 'everyone', load: () => import('./privacy-page') },
    '/admin/privacy': { access: 'settings.manage', load: () => import('./admin/edit-privacy-page') },
  },
  menu: [
    { to: '/privacy', label: 'Privacy', icon: LockKeyhole, order: { footer: 50, more: 90 }, group: 'Your account' },
  ],
  tiles: () => import('./admin/tiles'),
});
