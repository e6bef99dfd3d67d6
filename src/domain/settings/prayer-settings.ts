import type { Settings } from './settings';

/**
 * What `prayer.manage` may change. Every other setting needs `settings.manage`, the time zone too: events, quizzes, terms
 * and the book all go by it.
 */
export const PRAYER_SETTINGS: (keyof Settings)[] = [
  'place',
  'latitude',
  'longitude',
  'method',
  'methodConfirmed',
  'fajrAngle',
  'ishaAngle',
  'asrSchool',
  'fajrOffset',
  'dhuhrOffset',
  'asrOffset',
  'maghribOffset',
  'ishaOffset',
  'hijriOffset',
  'moons',
  'iqama',
  'jumuahTime',
  'jumuahPlace',
  'timetable',
];
