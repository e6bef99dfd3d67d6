import { defineFeature } from '@/features/core/define-feature';

export default defineFeature({
  screens: {
    '/admin/users': { access: 'members.manage', load: () => import('./admin/users-page') },
    '/admin/import-users': { access: 'members.manage', load: () => import('./admin/import-page') },
  },
  tiles: () => import('./admin/tiles'),
});
