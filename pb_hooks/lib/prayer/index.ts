export { resetMethodConfirmation } from './confirmation';
export { servePrayerFeed } from './feed';
export { announceMoon, keepOldPhonesInStep } from './moon/announce';
export { tendTimetable } from './timetable';
