import { defineFeature } from '@/features/core/define-feature';

export default defineFeature({
  screens: {
    '/signin': { access: 'everyone', load: () => import('./sign-in-page') },
    '/signup': { access: 'everyone', load: () => import('./sign-up-page') },
    '/forgot-password': { access: 'everyone', load: () => import('./forgot-password-page') },
    '/reset-password': { access: 'everyone', load: () => import('./reset-password-page') },
    '/welcome': { access: 'everyone', load: () => import('./welcome-page') },
    '/verify-email': { access: 'everyone', load: () => import('./verify-email-page') },
    '/auth/google': { access: 'everyone', load: () => import('./google-return-page') },
    '/edit-profile': { access: 'members', load: () => import('./edit-profile-page') },
    '/change-password': { access: 'members', load: () => import('./change-password-page') },
  },
  dataHooks: () => import('./data-hooks'),
});
