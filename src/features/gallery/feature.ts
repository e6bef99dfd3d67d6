import { Images } from 'lucide-react';
import { defineFeature } from '@/features/core/define-feature';

export default defineFeature({
  screens: {
    '/gallery': { access: 'members', load: () => import('./gallery-page') },
    '/admin/gallery': { access: 'gallery.manage', load: () => import('./admin/manage-gallery-page') },
    '/admin/supporters': { access: 'gallery.manage', load: () => import('./admin/manage-supporters-page') },
  },
  menu: [{ to: '/gallery', label: 'Gallery', icon: Images, order: { more: 50 }, group: 'Community', needs: 'gallery' }],
  tiles: () => import('./admin/tiles'),
});
