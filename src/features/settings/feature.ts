import { defineFeature } from '@/features/core/define-feature';

export default defineFeature({
  screens: {
    '/admin/settings': { access: 'settings.manage', load: () => import('./admin/settings-page') },
  },
  tiles: () => import('./admin/tiles'),
});
