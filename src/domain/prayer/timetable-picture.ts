// What the shared picture says. `features/prayer/picture/draw.ts` draws it.
import { addDays, type Day, dayNames, daysBetween, formatDay, isFriday, MINUTE } from '../core/calendar';
import type { Settings } from '../settings/settings';
import {
  dayIfSighted,
  firstDayOf,
  type HijriMonth,
  hijriDate,
  hijriMonthName,
  hijriMonthOf,
  hijriYear,
  isInDoubt,
  RAMADAN,
} from './hijri';
import { formatOccasionDay } from './hijri-occasions';
import { iqamaOn, jumuahOn } from './iqama';
import { describeMethod } from './methods';
import { daysOfMonth, doubtNotes, type MonthSheet, sheetOf } from './month-sheet';
import { PRAYERS, type Prayer } from './names';
import { fastOn } from './ramadan';
import { isConfirmedOn } from './timetable';

export interface TimetablePicture {
  association: string;
  title: string;
  subtitle: string;
  /** The first two name the day. `isFast` marks suhoor and iftar. */
  columns: { name: string; isFast?: boolean }[];
  rows: { cells: string[]; isFriday: boolean; isUnsure: boolean }[];
  notes: string[];
}

interface Clock {
  /** In the member's choice of 12 or 24 hours. */
  format(instant: number): string;
  instantOf(day: Day, time: string): number;
}

type SheetDay = MonthSheet['days'][number];
type Column = [name: string, cell: (day: SheetDay) => string | number | undefined, isFast?: boolean];

/** The Ramadan that this day is in, or else the next. */
export function ramadanFrom(day: Day, settings: Settings): HijriMonth {
  const month = hijriMonthOf(day, settings);
  return month + ((RAMADAN + 11 - (month % 12)) % 12);
}

/** A row has no room for iqamas, so they are given where one rule holds on every day. */
function iqamaNote({ days }: MonthSheet, settings: Settings, clock: Clock): string {
  const rules = PRAYERS.flatMap((prayer) => {
    const held = days
      .filter(({ day }) => prayer !== 'Dhuhr' || !jumuahOn(day, settings, clock.instantOf))
      .map(
        ({ day, timings }) =>
          [timings[prayer], iqamaOn(day, prayer, timings[prayer], settings, clock.instantOf) ?? 0] as const,
      );
    if (!held.some(([, at]) => at)) return [];
    const same = [
      held.map(([, at]) => at && clock.format(at)),
      held.map(([adhan, at]) => at && `+${(at - adhan) / MINUTE} min`),
    ].find((words) => new Set(words).size === 1);
    return `${prayer} ${same?.[0] ?? 'varies'}`;
  });
  return rules.length > 0 ? `Iqama: ${rules.join(', ')}.` : '';
}

/** The rows are numbered from one of Ramadan's two first days, and a picture is passed on long after it is known which. */
function otherStartNote(ramadan: HijriMonth, settings: Settings): string {
  if (!isInDoubt(ramadan, settings)) return '';
  const sighted = dayIfSighted(ramadan, settings);
  const other = addDays(sighted, firstDayOf(ramadan, settings) === sighted ? 1 : 0);
  const eid = formatOccasionDay({ day: addDays(other, 29), or: addDays(other, 30) });
  return `If the first fast is ${formatDay(other)}, count from there, and Eid is ${eid}.`;
}

/** `month` is one such as `2027-02`, or a Ramadan from `ramadanFrom`. */
export function timetablePicture(month: string | HijriMonth, settings: Settings, clock: Clock): TimetablePicture {
  const isRamadan = typeof month === 'number';
  const listed = isRamadan
    ? Array.from({ length: 32 }, (_, index) => addDays(firstDayOf(month, settings), index - 1)).filter((day) =>
        fastOn(day, settings),
      )
    : daysOfMonth(month);
  const sheet = sheetOf(listed, settings);
  const [first = '', last = ''] = [listed[0], listed.at(-1)];
  const time = (at?: number) => at && clock.format(at).split(' ')[0];
  const timing = (name: Prayer | 'Sunrise'): Column => [name, ({ timings }) => time(timings[name])];
  const named = (of: HijriMonth): string => `${hijriMonthName(of)} ${hijriYear(of)}`;
  const columns: Column[] = [
    isRamadan
      ? ['Fast', ({ day }) => daysBetween(firstDayOf(month, settings), day) + 1 || '']
      : ['Hijri', ({ day }) => hijriDate(day, settings)?.day],
    ['Date', ({ day }) => formatDay(day)],
    ...((sheet.hasSuhoor
      ? [['Suhoor', ({ fast }) => time(fast?.suhoor), true], timing('Fajr')]
      : [timing('Fajr'), timing('Sunrise')]) as Column[]),
    timing('Dhuhr'),
    timing('Asr'),
    ...(isRamadan && !sheet.hasIftar ? [] : [timing('Maghrib')]),
    ...(isRamadan || sheet.hasIftar ? [['Iftar', ({ fast }) => time(fast?.iftar), true] as Column] : []),
    timing('Isha'),
  ];
  const hijriMonths = [...new Set(listed.map((day) => hijriMonthOf(day, settings)))];
  const friday = listed.find(isFriday);
  const jumuah = friday && jumuahOn(friday, settings, clock.instantOf);
  const isConfirmed = listed.every((day) => isConfirmedOn(day, settings));
  const notes = [
    ...doubtNotes(sheet).map((note) => [note]),
    [isRamadan && otherStartNote(month, settings)],
    [
      sheet.hasSuhoor && `Suhoor ends at the time shown.${sheet.hasIftar ? '' : ' Iftar is at Maghrib.'}`,
      hijriMonths.some((of) => isInDoubt(of, settings)) && 'Hijri dates are subject to sighting.',
    ],
    [iqamaNote(sheet, settings, clock)],
    [jumuah && `Jumu’ah: ${[clock.format(jumuah), settings.jumuahPlace].filter(Boolean).join(', ')}.`],
    [`${describeMethod(settings, listed)}.`, !isConfirmed && 'Not yet confirmed by the committee.'],
  ];
  return {
    association: settings.name,
    title: isRamadan ? named(month) : `${dayNames(first).month} ${first.slice(0, 4)}`,
    subtitle: `${settings.place} · ${isRamadan ? `${formatDay(first, last)} to ${formatDay(last)} ${last.slice(0, 4)}` : hijriMonths.map(named).join(' – ')}`,
    columns: columns.map(([name, , isFast]) => ({ name, isFast })),
    rows: sheet.days.map((day) => ({
      cells: columns.map(([, cell], column) => `${cell(day) ?? ''}${column === 0 && day.fast?.unsure ? '**' : ''}`),
      isFriday: isFriday(day.day),
      isUnsure: Boolean(day.fast?.unsure),
    })),
    notes: notes.map((parts) => parts.filter(Boolean).join(' ')).filter(Boolean),
  };
}
