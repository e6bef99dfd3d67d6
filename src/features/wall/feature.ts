import { defineFeature } from '@/features/core/define-feature';

// The wall itself, /screen, is no screen of the router: see src/app/main.tsx. It is public, and its files are in
// `admin/offline/` so that only a device which opens it downloads and keeps them.
export default defineFeature({
  screens: { '/admin/wall': { access: 'prayer.manage', load: () => import('./admin/setup-page') } },
  tiles: () => import('./admin/tiles'),
});
