// The parts of the home page that only members have. They load late, so that no visitor downloads them.
export { Announcements } from '@/features/announcements/announcements';
export { CircleNotices } from '@/features/circles/notices';
export { ComingUp } from '@/features/events/coming-up';
export { MoonNotice } from '@/features/prayer/moon-notice';
export { ForYou } from './for-you';
