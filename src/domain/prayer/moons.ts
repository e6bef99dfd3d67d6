// The rules for announcing a month. The committee's screen and the server use them; members' phones do not need them.
import { addDays, type Day, daysBetween, formatDay, formatLongDay, isDay } from '../core/calendar';
import { LIMITS } from '../core/limits';
import {
  firstDayOf,
  type HijriMonth,
  type HijriSettings,
  hijriMonthName,
  hijriMonthOf,
  hijriYear,
  monthNear,
} from './hijri';

export const MOON_ROUTE = '/api/jamaa/moon';

export const NOT_MOONS = 'The announced months must be a list of their first days, like ["2027-02-08"].';

/** No sighting is further from Umm al-Qura, and `hijriOffset` can say no more. */
const MOST_DAYS_OFF = 2;

/** A moon that is not sighted this evening begins its month in two days. One more allows for a calendar that is out. */
export const MOST_DAYS_AHEAD = 3;

export const fullMonthName = (month: HijriMonth): string => `${hijriMonthName(month)} ${hijriYear(month)}`;

const ummAlQuraStart = (month: HijriMonth): Day =>
  firstDayOf(month, { hijriOffset: 0, moons: [], offsetBeforeMoons: 0 });

/** The day announced for a month, or ''. */
export const announcedFor = (month: HijriMonth, moons: Day[]): Day =>
  moons.find((moon) => monthNear(moon) === month) ?? '';

/** Every day that could be announced for a month. */
export function daysAround(month: HijriMonth): Day[] {
  return Array.from({ length: 2 * MOST_DAYS_OFF + 1 }, (_, index) =>
    addDays(ummAlQuraStart(month), index - MOST_DAYS_OFF),
  );
}

/** The settings with these announcements. The offset is put aside at the first, and comes back when none is left. */
export function withMoons(settings: HijriSettings, moons: Day[]): HijriSettings {
  const offset = settings.moons.length > 0 ? settings.offsetBeforeMoons : settings.hijriOffset;
  return { hijriOffset: offset, moons: [...moons].sort(), offsetBeforeMoons: moons.length > 0 ? offset : 0 };
}

/** Announces a month, or withdraws it if `first` is ''. `moonsProblem` says whether the result can be. */
export function announce(settings: HijriSettings, month: HijriMonth, first: Day): HijriSettings {
  return withMoons(settings, [...settings.moons.filter((moon) => monthNear(moon) !== month), first].filter(Boolean));
}

/** The months before `month` that a change to it moves, earliest first. Otherwise one would have 28 or 31 days. */
export function earlierMonthsMoved(month: HijriMonth, before: HijriSettings, after: HijriSettings): HijriMonth[] {
  if (firstDayOf(month - 1, before) === firstDayOf(month - 1, after)) return [];
  return [...earlierMonthsMoved(month - 1, before, after), month - 1];
}

export function moonsShapeProblem(moons: unknown): string | undefined {
  if (!Array.isArray(moons)) return NOT_MOONS;
  if (moons.length > LIMITS.moons)
    return `At most ${LIMITS.moons} months can be announced. Remove the oldest in the dashboard.`;
  if (!moons.every((moon) => typeof moon === 'string' && isDay(moon))) return NOT_MOONS;
  const stray = moons.find((moon) => moon < '2000' || moon > '2077');
  return stray && `A month must begin in the years 2000 to 2076, and ${stray} is not in them.`;
}

/** Why these announcements cannot all be true. `moons` must have passed `moonsShapeProblem`, and be in order. */
export function moonsProblem(settings: HijriSettings): string | undefined {
  for (const [index, first] of settings.moons.entries()) {
    const month = monthNear(first);
    const cannot = `${fullMonthName(month)} cannot begin on ${formatDay(first)}`;
    const usual = ummAlQuraStart(month);
    if (Math.abs(daysBetween(usual, first)) > MOST_DAYS_OFF)
      return `${cannot}: that is more than ${MOST_DAYS_OFF} days from ${formatLongDay(usual)}, its day by Umm al-Qura.`;
    const previous = settings.moons[index - 1];
    if (!previous) continue;
    const months = month - monthNear(previous);
    if (months === 0) return `${fullMonthName(month)} is listed twice.`;
    const mean = daysBetween(previous, first) / months;
    if (mean < 29 || mean > 30) {
      const name = hijriMonthName(month - months);
      const fault = `${months > 1 ? 'a month' : name} would have ${mean < 29 ? Math.floor(mean) : Math.ceil(mean)} days`;
      return `${cannot} if ${name} began on ${formatDay(previous)}: ${fault}. Change or withdraw the one that is wrong.`;
    }
  }
}

export function tooEarlyProblem(first: Day, today: Day): string | undefined {
  if (daysBetween(today, first) <= MOST_DAYS_AHEAD) return undefined;
  const from = formatDay(addDays(first, -MOST_DAYS_AHEAD), today);
  return `It is too early to say that ${fullMonthName(monthNear(first))} begins on ${formatDay(first)}. That can be announced from ${from}.`;
}

/**
 * The one offset that serves a phone on 0.2.0 best today. It follows an announcement at once, since such a phone may be
 * offline tomorrow.
 */
export function offsetForOldPhones(settings: HijriSettings, today: Day): number {
  const month = Math.max(hijriMonthOf(today, settings), ...settings.moons.slice(-1).map(monthNear));
  return daysBetween(firstDayOf(month, settings), ummAlQuraStart(month));
}
