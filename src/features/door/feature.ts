import { defineFeature } from '@/features/core/define-feature';

export default defineFeature({
  screens: {
    '/door/$id': { access: 'members', load: () => import('./door-page') },
    '/admin/doors/$id': { access: 'events.manage', load: () => import('./admin/doors-page') },
  },
  dataHooks: () => import('./data-hooks'),
});
