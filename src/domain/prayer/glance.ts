import { type Day, formatClock, formatDay, formatTimeLeft } from '../core/calendar';
import { instantOf, wallClock } from '../core/zone';
import type { Settings } from '../settings/settings';
import { formatHijri } from './hijri';
import { iqamaOn, jumuahOn } from './iqama';
import { PRAYERS, type Prayer } from './names';
import { nextFastMoment } from './ramadan';
import { nextPrayer, timingsOn } from './times';
import { isConfirmedOn } from './timetable';

type Slot =
  'dates' | 'heading' | 'place' | 'next' | 'time' | 'half' | 'countdown' | 'iqama' | 'fast' | 'fastLeft' | 'fastNote';

const FAST_WORDS = { suhoor: 'Suhoor ends', ended: 'Suhoor ended', iftar: 'Iftar' };

/** The words of the next-prayer card, and the instants that its two countdowns run to. */
export type PrayerGlance = Record<Slot | Prayer, string> & {
  prayer: Prayer;
  nextAt: number;
  fastAt?: number | undefined;
};

export function prayerGlance(now: number, settings: Settings, twelveHour = false): PrayerGlance {
  const { timeZone } = settings;
  const clock = (instant: number): string => formatClock(wallClock(instant, timeZone).time, twelveHour);
  const onClock = (day: Day, time: string): number => instantOf(day, time, timeZone);
  const today = wallClock(now, timeZone).day;
  const next = nextPrayer(now, settings);
  const timings = timingsOn(next.day, settings);
  const [time = '', half = ''] = clock(next.at).split(' ');
  const fast = nextFastMoment(now, today, settings);
  const fastAt = fast && fast.at > now ? fast.at : undefined;
  const early = fast && fast.kind !== 'iftar' && !isConfirmedOn(wallClock(fast.at, timeZone).day, settings);

  function gathering(day: Day, prayer: Prayer, adhan: number): string {
    // Jumu'ah has the headline and no iqama, so this line gives Dhuhr to those who are not at the mosque.
    if (prayer === 'Dhuhr' && jumuahOn(day, settings, onClock))
      return next.name === 'Jumu’ah' && adhan > now ? `Dhuhr ${clock(adhan)}` : '';
    const at = iqamaOn(day, prayer, adhan, settings, onClock);
    if (!at || at < now) return '';
    return `${adhan > now ? 'Iqama' : `${prayer} iqama`} ${clock(at)}`;
  }
  // Between an adhan and its iqama, that iqama is the one to hurry for.
  const todays = timingsOn(today, settings);
  const called = PRAYERS.filter((name) => todays[name] <= now).pop();

  return {
    ...(Object.fromEntries(PRAYERS.map((name) => [name, clock(timings[name]).split(' ')[0]])) as Record<
      Prayer,
      string
    >),
    dates: [formatDay(today), formatHijri(today, settings)].filter(Boolean).join(' · '),
    heading: next.day > today ? 'Next prayer, tomorrow' : 'Next prayer',
    place: settings.place,
    prayer: next.prayer,
    next: next.name,
    time,
    half,
    countdown: `in ${formatTimeLeft(next.at - now)}`,
    nextAt: next.at,
    iqama:
      (called && gathering(today, called, todays[called])) || gathering(next.day, next.prayer, timings[next.prayer]),
    fast: fast ? `${FAST_WORDS[fast.kind]} ${clock(fast.at)}` : '',
    fastLeft: fastAt ? `in ${formatTimeLeft(fastAt - now)}` : '',
    fastAt,
    fastNote: fast?.unsure ? fast.unsure.note : early ? 'The earliest Fajr, until our method is confirmed.' : '',
  };
}
