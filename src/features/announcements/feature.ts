import { defineFeature } from '@/features/core/define-feature';

export default defineFeature({
  screens: {
    '/admin/announcements': { access: 'announcements.manage', load: () => import('./admin/announcements-page') },
    '/admin/announcements/$id': { access: 'announcements.manage', load: () => import('./admin/announcement-page') },
  },
  tiles: () => import('./admin/tiles'),
});
