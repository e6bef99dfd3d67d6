// Unpacks and packs the mosque's timetable, for those who change it.
import { addDays, type Day, dayNames, daysBetween, formatDay } from '../core/calendar';
import { daysOfMonth } from './month-sheet';
import { PRAYERS } from './names';
import { type Column, type TimetableMonth, valueOn } from './timetable';

export const IQAMAS = PRAYERS.map((prayer): Column => `${prayer}Iqama`);
export const COLUMNS: Column[] = ['Fajr', 'Sunrise', 'Dhuhr', 'Asr', 'Maghrib', 'Isha', ...IQAMAS];

/** `Fajr iqama` */
export const columnName = (column: Column): string => column.replace('Iqama', ' iqama');

/** `February 2027` */
export const monthName = (month: string): string => `${dayNames(`${month}-01`).month} ${month.slice(0, 4)}`;

export type DayValues = Partial<Record<Column, number>>;
export type Days = Record<Day, DayValues>;

export function unpack(timetable: TimetableMonth[]): Days {
  const days: Days = {};
  for (const packed of timetable) {
    const dates = daysOfMonth(packed.month);
    for (const column of COLUMNS) {
      let value = 0;
      for (const [index, change] of (packed[column] ?? '').split(',').entries()) {
        const day = dates[index];
        value += Number(change);
        if (change && day) days[day] = Object.assign(days[day] ?? {}, { [column]: value });
      }
    }
  }
  return days;
}

function packColumn(values: (number | undefined)[]): string {
  let last = 0;
  const changes = values.map((value) => {
    if (value === undefined) return '';
    const change = value - last;
    last = value;
    return change;
  });
  return changes.join().replace(/,+$/, '');
}

/** The timetable with these times added. Other days, and these days' other columns, stay as they are. */
export function withDays(timetable: TimetableMonth[], added: Days): TimetableMonth[] {
  const days = unpack(timetable);
  for (const [day, values] of Object.entries(added)) days[day] = { ...days[day], ...values };
  const months = Array.from(new Set(Object.keys(days).map((day) => day.slice(0, 7)))).sort();
  return months.map((month) => {
    const dates = daysOfMonth(month);
    const columns = COLUMNS.map((column) => [column, packColumn(dates.map((day) => days[day]?.[column]))]);
    return { month, ...Object.fromEntries(columns.filter(([, packed]) => packed)) };
  });
}

/** Yesterday is still wanted: its Isha can fall after midnight, and the feed holds it. */
export const firstMonthKept = (today: Day): string => addDays(today, -1).slice(0, 7);

const WARNING_DAYS = 14;
/** A shorter gap is a few bad rows, and not the end. */
const GAP_DAYS = 7;

function lastDayOf(columns: readonly Column[], timetable: TimetableMonth[], today: Day): Day | undefined {
  let last: Day | undefined;
  for (let ahead = 0; ahead <= WARNING_DAYS + GAP_DAYS; ahead++) {
    const day = addDays(today, ahead);
    if (last && daysBetween(last, day) > GAP_DAYS) break;
    if (columns.some((column) => valueOn(day, column, timetable) !== undefined)) last = day;
  }
  return last && daysBetween(today, last) <= WARNING_DAYS ? last : undefined;
}

/** A warning, if the adhans or the iqamas end within two weeks. */
export function runningOut(
  timetable: TimetableMonth[],
  today: Day,
): { last: Day; title: string; detail: string } | undefined {
  const [adhans, iqamas] = [lastDayOf(PRAYERS, timetable, today), lastDayOf(IQAMAS, timetable, today)];
  const last = adhans ?? iqamas;
  if (!last) return undefined;
  const [what, then] = adhans
    ? ['timetable ends', 'the times are computed']
    : ['iqamas end', 'those of the prayer settings apply'];
  return {
    last,
    title: `The mosque’s ${what} on ${formatDay(last, today)}`,
    detail: `After that ${then}. Import the next one in time for phones to fetch it.`,
  };
}
