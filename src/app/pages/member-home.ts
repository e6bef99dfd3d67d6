// The parts of a member's home page that wait for the store anyway. They load late, so that no visitor downloads them.
export { Announcements } from '@/features/announcements/announcements';
export { CircleNotices } from '@/features/circles/notices';
export { DoorDuties } from '@/features/door/duties';
export { TodaysTickets } from '@/features/events/todays-tickets';
export { MoonNotice } from '@/features/prayer/moon-notice';
