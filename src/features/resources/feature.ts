import { Library } from 'lucide-react';
import { defineFeature } from '@/features/core/define-feature';

export default defineFeature({
  screens: {
    '/resources': { access: 'members', load: () => import('./resources-page') },
    '/storage': { access: 'members', load: () => import('./storage-page') },
    '/admin/resources': { access: 'resources.manage', load: () => import('./admin/manage-resources-page') },
    '/admin/resources/$id': { access: 'resources.manage', load: () => import('./admin/resource-page') },
  },
  menu: [
    { to: '/resources', label: 'Resources', icon: Library, order: { header: 50, footer: 20 } },
    { to: '/resources', label: 'Resources', icon: Library, order: { more: 40 }, group: 'Learning', needs: 'resources' },
  ],
  tiles: () => import('./admin/tiles'),
  dataHooks: () => import('./data-hooks'),
});
