import { Store } from 'lucide-react';
import { defineFeature } from '@/features/core/define-feature';

export default defineFeature({
  screens: {
    '/halalStyle': { access: 'members', load: () => import('./products/shop-page') },
    '/product/$id': { access: 'members', load: () => import('./products/product-page') },
    '/cart': { access: 'members', load: () => import('./cart/cart-page') },
    '/checkout': { access: 'members', load: () => import('./cart/checkout-page') },
    '/order-success': { access: 'members', load: () => import('./orders/order-success-page') },
    '/admin/orders': { access: 'orders.manage', load: () => import('./orders/admin/orders-page') },
    '/admin/delivery-list': { access: 'orders.manage', load: () => import('./orders/admin/delivery-list-page') },
    '/admin/upload': { access: 'products.manage', load: () => import('./products/admin/upload-page') },
    '/admin/manageProduct': { access: 'products.manage', load: () => import('./products/admin/manage-products-page') },
    '/admin/edit-product/$id': { access: 'products.manage', load: () => import('./products/admin/edit-product-page') },
    '/admin/shop-settings': { access: 'settings.manage', load: () => import('./admin/shop-settings-page') },
  },
  menu: [
    {
      to: '/halalStyle',
      label: 'BuyHalalStyle',
      shortLabel: 'Shop',
      icon: Store,
      order: { header: 70, tabs: 40 },
      alsoActiveAt: ['/product', '/cart', '/checkout', '/order-success'],
    },
  ],
  tiles: () => import('./admin/tiles'),
  dataHooks: () => import('./data-hooks'),
});
