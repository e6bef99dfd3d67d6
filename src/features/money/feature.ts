import { defineFeature } from '@/features/core/define-feature';

export default defineFeature({
  screens: {
    '/admin/money/reports': {
      access: 'money.manage',
      worksOffline: true,
      load: () => import('./admin/offline/reports-page'),
    },
    '/admin/money/export': { access: 'money.manage', load: () => import('./admin/export/export-page') },
  },
  tiles: () => import('./admin/tiles'),
});
