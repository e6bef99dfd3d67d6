import { MessageCircle } from 'lucide-react';
import { defineFeature } from '@/features/core/define-feature';

export default defineFeature({
  screens: {
    '/contact': { access: 'members', load: () => import('./contact-page') },
    // A circle's lead need not be an officer.
    '/contact/lead': { access: 'members', load: () => import('./admin/lead-inbox-page') },
    '/admin/messages': { access: 'messages.answer', load: () => import('./admin/inbox-page') },
  },
  menu: [
    { to: '/contact', label: 'Contact', icon: MessageCircle, order: { footer: 40, more: 80 }, group: 'Community' },
  ],
  tiles: () => import('./admin/tiles'),
});
