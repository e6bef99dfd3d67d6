import { Bell } from 'lucide-react';
import { defineFeature } from '@/features/core/define-feature';

export default defineFeature({
  screens: {
    '/notifications': { access: 'members', load: () => import('./notifications-page') },
  },
  menu: [{ to: '/notifications', label: 'Notifications', icon: Bell, order: { more: 80 }, group: 'Your account' }],
  dataHooks: () => import('./data-hooks'),
});
