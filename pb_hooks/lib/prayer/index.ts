export { resetMethodConfirmation } from './confirmation';
export { servePrayerFeed } from './feed';
