export { resetMethodConfirmation } from './confirmation';
export { servePrayerFeed } from './feed';
export { tendTimetable } from './timetable';
