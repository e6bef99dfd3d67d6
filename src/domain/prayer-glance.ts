import { formatDay, formatTimeLeft } from './calendar';
import { formatHijri } from './hijri';
import { nextPrayer, timingsOn } from './prayer';
import { PRAYERS, type Prayer } from './prayer-names';
import type { Settings } from './settings';
import { wallClock } from './zone';

/** The words of the next-prayer card. The first-paint script and React both show exactly these. */
export type PrayerGlance = Record<'dates' | 'heading' | 'time' | 'countdown' | Prayer, string> & {
  prayer: Prayer;
};

export function prayerGlance(now: number, settings: Settings): PrayerGlance {
  const clock = (instant: number): string => wallClock(instant, settings.timeZone).time;
  const today = wallClock(now, settings.timeZone).day;
  const next = nextPrayer(now, settings);
  const timings = timingsOn(next.day, settings);
  return {
    ...(Object.fromEntries(PRAYERS.map((name) => [name, clock(timings[name])])) as Record<Prayer, string>),
    dates: [formatDay(today), formatHijri(today, settings.hijriOffset)].filter(Boolean).join(' · '),
    heading: next.day > today ? 'Next prayer, tomorrow' : 'Next prayer',
    prayer: next.prayer,
    time: clock(next.at),
    countdown: `in ${formatTimeLeft(next.at - now)}`,
  };
}
