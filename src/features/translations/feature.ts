import { defineFeature } from '@/features/core/define-feature';

// What members see of translations is in `features/quran/translations/`.
export default defineFeature({
  screens: {
    '/admin/translations': { access: 'translations.manage', load: () => import('./admin/translations-page') },
  },
  tiles: () => import('./admin/tiles'),
});
