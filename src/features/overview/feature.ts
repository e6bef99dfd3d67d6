import { defineFeature } from '@/features/core/define-feature';

export default defineFeature({
  screens: {
    '/admin/record': { access: 'record.read', load: () => import('./admin/record-page') },
  },
  tiles: () => import('./admin/tiles'),
});
