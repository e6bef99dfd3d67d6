import { addDays, type Day } from '@/domain/core/calendar';
import { picture } from './sample-files';

/** The coming `weekday` (0 is Sunday), some weeks on, so that the samples are never stale on a first start. */
function coming(weekday: number, weeks = 0): Day {
  const now = new Date();
  return addDays(now.toISOString().slice(0, 10), ((weekday - now.getUTCDay() + 6) % 7) + 1 + weeks * 7);
}

/** A series has the id of its first week. */
const SERIES = 'sampleweekly001';

export const sampleEvents = (): Record<string, unknown>[] => [
  ...[0, 1, 2, 3].map((week) => ({
    ...(week === 0 && { id: SERIES }),
    series: SERIES,
    title: 'Tafsir evening',
    date: coming(1, week),
    slot: coming(1, week),
    repeatUntil: coming(1, 3),
    timeNote: 'after Maghrib',
    location: 'Campus mosque',
    description: 'We read a page together and go through its meaning. Every level of reading is welcome.',
    ...picture('arches'),
  })),
  {
    title: 'Welcome tea for first years',
    date: coming(5),
    time: '16:45',
    endTime: '18:00',
    location: 'Mosque gardens',
    capacity: 60,
    guests: 1,
    waitingList: true,
    description: 'Meet the committee and students from your course. Say that you are coming, and you get a ticket.',
    ...picture('lanterns'),
  },
  {
    title: 'Mosque clean-up morning',
    date: coming(6, 1),
    time: '08:30',
    forWhom: 'Brothers',
    location: 'Campus mosque',
    description: 'Two hours of sweeping, washing and shelving, then breakfast. Wear old clothes.',
    ...picture('dome'),
  },
  {
    title: 'Weekend retreat',
    date: coming(6, 2),
    time: '09:00',
    endDate: addDays(coming(6, 2), 1),
    endTime: '16:00',
    forWhom: 'Sisters',
    location: 'Main prayer hall',
    capacity: 30,
    waitingList: true,
    price: 15000,
    description: 'Two days of talks on keeping up worship in examination season. The price covers meals.',
    ...picture('night'),
  },
];

export const sampleAnnouncements = (): Record<string, unknown>[] => [
  {
    title: 'The iqama and Jumu’ah times are samples',
    text: 'Go by the mosque’s own board until the committee has entered its times.',
    until: coming(0, 4),
    onWall: true,
  },
  {
    title: 'Welcome to the app',
    text: 'Add it to your home screen, and the prayer times will open even with no data.',
    until: coming(0, 4),
  },
];
