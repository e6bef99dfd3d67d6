import { addDays, type Day, formatDay } from '../core/calendar';
import {
  dayIfSighted,
  firstDayOf,
  type HijriSettings,
  hijriDate,
  hijriMonthName,
  hijriMonthOf,
  hijriYear,
  isInDoubt,
  monthNear,
  monthOfYear,
} from './hijri';

/** By Hijri month and day. */
const OCCASIONS: [month: number, day: number, name: string][] = [
  [1, 1, 'Islamic New Year'],
  [1, 10, 'Ashura'],
  [9, 1, 'Ramadan begins'],
  // A night comes before its day, so the 21st's begins at sunset on the 20th.
  [9, 20, 'Last ten nights, from sunset'],
  [10, 1, 'Eid al-Fitr'],
  [12, 1, 'Dhu al-Hijjah begins'],
  [12, 9, 'Day of Arafah'],
  [12, 10, 'Eid al-Adha'],
];

export interface Occasion {
  name: string;
  /** `1 Ramadan 1448` */
  hijri: string;
  day: Day;
  /** The next day, if the month is not announced and it may be that one. */
  or?: Day | undefined;
}

/** Those of the coming year that can fall on `from` or later. */
export function occasionsFrom(from: Day, settings: HijriSettings): Occasion[] {
  if (!hijriDate(addDays(from, 300), settings)) return [];
  const now = hijriMonthOf(from, settings);
  return Array.from({ length: 12 }, (_, ahead) => now + ahead)
    .flatMap((month) =>
      OCCASIONS.filter(([inYear]) => inYear === monthOfYear(month)).map(([, date, name]): Occasion => {
        const inDoubt = isInDoubt(month, settings);
        const day = addDays((inDoubt ? dayIfSighted : firstDayOf)(month, settings), date - 1);
        const hijri = `${date} ${hijriMonthName(month)} ${hijriYear(month)}`;
        return { name, hijri, day, or: inDoubt ? addDays(day, 1) : undefined };
      }),
    )
    .filter(({ day, or = day }) => or >= from);
}

/** `Mon 8 Feb`, or `Mon 8 or Tue 9 Feb` */
export function formatOccasionDay({ day, or }: Pick<Occasion, 'day' | 'or'>, today?: Day): string {
  if (!or) return formatDay(day, today);
  return `${formatDay(day).slice(0, day.slice(0, 7) === or.slice(0, 7) ? -4 : undefined)} or ${formatDay(or, today)}`;
}

/** What members are told of a month that begins on `first`. `until` is the day that the news is about. */
export function moonNews(first: Day, settings: HijriSettings): { title: string; body: string; until: Day } {
  const month = monthNear(first);
  const inYear = monthOfYear(month);
  const begins = `${hijriMonthName(month)} begins on ${formatDay(first)}`;
  if (inYear === 12) {
    const until = addDays(first, 9);
    const body = `${begins}, and the Day of Arafah is ${formatDay(addDays(first, 8))}.`;
    return { title: `Eid al-Adha is on ${formatDay(until)}`, body, until };
  }
  // By the two days that the officer chose from, which this announcement can itself have moved.
  const moons = settings.moons.filter((moon) => moon < first);
  const wasSighted = first <= dayIfSighted(month, { ...settings, moons, hijriOffset: settings.offsetBeforeMoons });
  return {
    title: inYear === 10 ? `Eid al-Fitr is on ${formatDay(first)}` : begins,
    body: wasSighted
      ? 'The new moon was sighted.'
      : `${formatDay(addDays(first, -1))} is the 30th of ${hijriMonthName(month - 1)}${inYear === 10 ? ', and a fast' : ''}.`,
    until: first,
  };
}

const WATCHED: Partial<Record<number, string>> = { 9: 'Ramadan', 10: 'Eid al-Fitr', 12: 'Eid al-Adha' };

/** The notice for Ramadan and the Eids: both days while the moon is awaited, and then the news. */
export function moonNoticeOn(
  today: Day,
  settings: HijriSettings,
): { title: string; body: string; isAwaited?: true } | undefined {
  const month = monthNear(today);
  const words = WATCHED[monthOfYear(month)];
  if (!words) return undefined;
  const first = settings.moons.find((moon) => monthNear(moon) === month);
  const news = first && moonNews(first, settings);
  if (news && today === news.until) return { title: news.title, body: `${words.split(' ')[0]} Mubarak.` };
  if (news) return today < news.until ? news : undefined;
  const day = dayIfSighted(month, settings);
  const eve = addDays(day, -1);
  const awaited = addDays(day, monthOfYear(month) === 12 ? 9 : 0);
  const or = addDays(awaited, 1);
  if (today < eve || today > or) return undefined;
  return {
    title: `${words}: ${formatOccasionDay({ day: awaited, or })}`,
    body: `The earlier day needs a sighting on the evening of ${formatDay(eve)}. This phone has no announcement yet.`,
    isAwaited: true,
  };
}
