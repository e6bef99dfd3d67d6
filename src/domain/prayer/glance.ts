import { type Day, formatClock, formatDay, formatTimeLeft, isFriday } from '../core/calendar';
import { instantOf, wallClock } from '../core/zone';
import type { Settings } from '../settings/settings';
import { formatHijri } from './hijri';
import { iqamaOn } from './iqama';
import { PRAYERS, type Prayer } from './names';
import { nextFastMoment } from './ramadan';
import { nextPrayer, timingsOn } from './times';

type Slot = 'dates' | 'heading' | 'time' | 'half' | 'countdown' | 'iqama' | 'fast' | 'fastLeft' | 'fastNote';

const FAST_WORDS = { suhoor: 'Suhoor ends', unsure: 'Suhoor ends', ended: 'Suhoor ended', iftar: 'Iftar' };

/** The words of the next-prayer card. The first-paint script and React both show exactly these. */
export type PrayerGlance = Record<Slot | Prayer, string> & { prayer: Prayer };

export function prayerGlance(now: number, settings: Settings, twelveHour = false): PrayerGlance {
  const { timeZone, jumuahTime } = settings;
  const clock = (instant: number): string => formatClock(wallClock(instant, timeZone).time, twelveHour);
  const onClock = (day: Day, time: string): number => instantOf(day, time, timeZone);
  const today = wallClock(now, timeZone).day;
  const next = nextPrayer(now, settings);
  const timings = timingsOn(next.day, settings);
  const [time = '', half = ''] = clock(next.at).split(' ');
  const fast = nextFastMoment(now, today, settings);

  const early = fast && fast.kind !== 'iftar' && !settings.methodConfirmed;

  function gathering(day: Day, prayer: Prayer, adhan: number): string {
    const jumuah = prayer === 'Dhuhr' && jumuahTime && isFriday(day);
    const at = jumuah ? onClock(day, jumuahTime) : iqamaOn(day, prayer, adhan, settings, onClock);
    if (!at || at < now) return '';
    return `${jumuah ? 'Jumu’ah' : adhan > now ? 'Iqama' : `${prayer} iqama`} ${clock(at)}`;
  }
  // Between an adhan and its iqama, that iqama is the one to hurry for.
  const todays = timingsOn(today, settings);
  const called = PRAYERS.filter((name) => todays[name] <= now).pop();

  return {
    ...(Object.fromEntries(PRAYERS.map((name) => [name, clock(timings[name]).split(' ')[0]])) as Record<
      Prayer,
      string
    >),
    dates: [formatDay(today), formatHijri(today, settings.hijriOffset)].filter(Boolean).join(' · '),
    heading: next.day > today ? 'Next prayer, tomorrow' : 'Next prayer',
    prayer: next.prayer,
    time,
    half,
    countdown: `in ${formatTimeLeft(next.at - now)}`,
    iqama: (called && gathering(today, called, todays[called])) || gathering(next.day, next.prayer, next.at),
    fast: fast ? `${FAST_WORDS[fast.kind]} ${clock(fast.at)}` : '',
    fastLeft: fast && fast.at > now ? `in ${formatTimeLeft(fast.at - now)}` : '',
    fastNote:
      fast?.kind === 'unsure'
        ? 'Only if the new moon was not sighted.'
        : early
          ? 'The earliest Fajr, until our method is confirmed.'
          : '',
  };
}
