export { lapseConfirmation } from './confirmation';
export { servePrayerFeed } from './feed';
