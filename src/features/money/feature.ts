import { HandHeart, Wallet } from 'lucide-react';
import { defineFeature } from '@/features/core/define-feature';

export default defineFeature({
  screens: {
    '/give': { access: 'members', load: () => import('./give/give-page') },
    '/give/statement': { access: 'members', load: () => import('./give/statement-page') },
    '/give/receipts/$id': { access: 'members', load: () => import('./give/receipt-page') },
    '/admin/money/dues': { access: 'money.manage', load: () => import('./admin/dues/dues-page') },
    '/admin/money': { access: 'money.manage', worksOffline: true, load: () => import('./admin/offline/book-page') },
    '/admin/money/new': {
      access: 'money.manage',
      worksOffline: true,
      load: () => import('./admin/offline/new-entry-page'),
    },
    '/admin/money/entries': {
      access: 'money.manage',
      worksOffline: true,
      load: () => import('./admin/offline/entries-page'),
    },
    '/admin/money/entries/$id': {
      access: 'money.manage',
      worksOffline: true,
      load: () => import('./admin/offline/entry-page'),
    },
    '/admin/money/paste': {
      access: 'money.manage',
      worksOffline: true,
      load: () => import('./admin/offline/paste/paste-page'),
    },
    '/admin/money/claims': {
      access: 'money.manage',
      worksOffline: true,
      load: () => import('./admin/offline/claims-page'),
    },
    '/admin/money/confirm': { access: 'money.confirm', load: () => import('./admin/confirm-page') },
    '/admin/money/setup': { access: 'money.manage', load: () => import('./admin/setup-page') },
    '/admin/money/reports': {
      access: 'money.manage',
      worksOffline: true,
      load: () => import('./admin/offline/reports-page'),
    },
    '/admin/money/export': { access: 'money.manage', load: () => import('./admin/export/export-page') },
  },
  menu: [
    {
      to: '/give',
      label: 'Give',
      icon: HandHeart,
      order: { footer: 35, more: 35 },
      group: 'Community',
      needs: 'giving',
    },
    { to: '/admin/money', label: 'The book', icon: Wallet, order: { more: 6 } },
  ],
  tiles: () => import('./admin/tiles'),
  dataHooks: () => import('./data-hooks'),
});
