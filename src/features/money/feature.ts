import { defineFeature } from '@/features/core/define-feature';

export default defineFeature({
  screens: {},
  tiles: () => import('./admin/tiles'),
});
