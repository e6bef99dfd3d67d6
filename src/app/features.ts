// One line for each feature. The routes, the menus and the tiles on /admin are all made from these manifests.

export { default as account } from '@/features/account/feature';
export { default as adhkar } from '@/features/adhkar/feature';
export { default as announcements } from '@/features/announcements/feature';
export { default as circles } from '@/features/circles/feature';
export { default as door } from '@/features/door/feature';
export { default as events } from '@/features/events/feature';
export { default as gallery } from '@/features/gallery/feature';
export { default as members } from '@/features/members/feature';
export { default as messages } from '@/features/messages/feature';
export { default as money } from '@/features/money/feature';
export { default as notifications } from '@/features/notifications/feature';
export { default as overview } from '@/features/overview/feature';
export { default as posts } from '@/features/posts/feature';
export { default as prayer } from '@/features/prayer/feature';
export { default as privacy } from '@/features/privacy/feature';
export { default as quiz } from '@/features/quiz/feature';
export { default as quran } from '@/features/quran/feature';
export { default as register } from '@/features/register/feature';
export { default as resources } from '@/features/resources/feature';
export { default as settings } from '@/features/settings/feature';
export { default as shop } from '@/features/shop/feature';
export { default as stock } from '@/features/stock/feature';
export { default as translations } from '@/features/translations/feature';
export { default as wall } from '@/features/wall/feature';
export { default as pages } from './pages/feature';
