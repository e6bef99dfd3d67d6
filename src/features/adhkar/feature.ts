import { Sunrise } from 'lucide-react';
import { defineFeature } from '@/features/core/define-feature';

export default defineFeature({
  screens: {
    '/adhkar': { access: 'members', load: () => import('./adhkar-page') },
    '/admin/adhkar': { access: 'adhkar.manage', load: () => import('./admin/texts-page') },
    '/admin/adhkar/$id': { access: 'adhkar.manage', load: () => import('./admin/text-page') },
  },
  menu: [{ to: '/adhkar', label: 'Adhkar', icon: Sunrise, order: { more: 15, footer: 25 }, group: 'Worship' }],
  tiles: () => import('./admin/tiles'),
});
