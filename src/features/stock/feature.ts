import { HandCoins } from 'lucide-react';
import { defineFeature } from '@/features/core/define-feature';

export default defineFeature({
  screens: {
    '/admin/stall': { access: 'stall.sell', worksOffline: true, load: () => import('./admin/offline/stall-page') },
    '/admin/stock': { access: 'products.manage', worksOffline: true, load: () => import('./admin/offline/stock-page') },
    '/admin/stock/$id': {
      access: 'products.manage',
      worksOffline: true,
      load: () => import('./admin/offline/product-stock-page'),
    },
    '/admin/tally/$id': { access: 'products.manage', load: () => import('./admin/tally-page') },
  },
  menu: [{ to: '/admin/stall', label: 'Stall', icon: HandCoins, order: { more: 8 } }],
  tiles: () => import('./admin/tiles'),
  dataHooks: () => import('./data-hooks'),
});
