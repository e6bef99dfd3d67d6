import type { Settings } from './settings';

/** What `prayer.manage` may change. Every other setting needs `settings.manage`. */
export const PRAYER_SETTINGS: (keyof Settings)[] = [
  'place',
  'latitude',
  'longitude',
  'timeZone',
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
