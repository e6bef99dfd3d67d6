import { UsersRound } from 'lucide-react';
import { defineFeature } from '@/features/core/define-feature';

export default defineFeature({
  screens: {
    '/committee': { access: 'members', load: () => import('./committee-page') },
    '/admin/posts': { access: 'posts.manage', load: () => import('./admin/posts-page') },
    '/admin/posts/$id': { access: 'posts.manage', load: () => import('./admin/post-page') },
    '/admin/handover': { access: 'posts.manage', load: () => import('./admin/handover-page') },
  },
  menu: [
    {
      to: '/committee',
      label: 'The committee',
      icon: UsersRound,
      order: { more: 75 },
      group: 'Community',
      needs: 'committee',
    },
  ],
  tiles: () => import('./admin/tiles'),
});
