import { BookOpen, Shuffle } from 'lucide-react';
import { defineFeature } from '@/features/core/define-feature';

export default defineFeature({
  screens: {
    '/verse': { access: 'members', load: () => import('./verse-page') },
    '/read': { access: 'members', load: () => import('./surahs-page') },
    '/read/$surah': { access: 'members', load: () => import('./reader-page') },
    '/read/juz/$juz': { access: 'members', load: () => import('./reader-page') },
    '/admin/verses': { access: 'settings.manage', load: () => import('./admin/verse-settings-page') },
  },
  menu: [
    { to: '/read', label: 'Quran', icon: BookOpen, order: { header: 30, more: 10 }, group: 'Worship' },
    { to: '/verse', label: 'Verse and hadith', icon: Shuffle, order: { more: 20 }, group: 'Worship' },
  ],
  tiles: () => import('./admin/tiles'),
  dataHooks: () => import('./data-hooks'),
});
