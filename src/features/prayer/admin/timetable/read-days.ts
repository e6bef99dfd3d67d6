import { type Day, MINUTE } from '@/domain/core/calendar';
import { wallClock } from '@/domain/core/zone';
import type { Timing } from '@/domain/prayer/names';
import { type Column, MOST_MINUTES_AFTER, origin } from '@/domain/prayer/timetable';
import { dayProblem, subjectOf, sunOn } from '@/domain/prayer/timetable-check';
import { columnName, type Days, type DayValues, firstMonthKept, unpack } from '@/domain/prayer/timetable-days';
import type { Settings } from '@/domain/settings/settings';
import type { Row } from '@/features/core/admin/table/sheet';
import type { TimeColumns } from './find-columns';
import type { Ask } from './questions';
import type { Dated } from './read-dates';
import { readTime, type TimeCell } from './read-time';

export interface BadRow {
  number: number;
  sheet?: string | undefined;
  day?: Day;
  problem: string;
}

export interface ReadDays {
  days: Days;
  bad: BadRow[];
  /** Counts of rows in months that have ended, of Jumu'ah cells, and of days on which a held time would change. */
  past: number;
  jumuahs: number;
  replaced: number;
}

type Cells = [Column, TimeCell][];
type Sun = Record<Timing, number>;

/** A board that rounds down, or was worked out for another part of town, can be this far before our sunset. */
const NEARLY_SUNSET = 3;

/** A Dhuhr iqama up to this long before the adhan is a Friday's khutbah, though the year may have moved the Friday. */
const KHUTBAH_LEAD = 30;

const markOf = (cell: TimeCell | undefined) => (cell && 'mark' in cell ? cell.mark : undefined);

/** Each row's cells, with ditto marks filled in, and the empty iqamas too if that is what they mean. */
function readCells(rows: Row[], columns: TimeColumns, ask: Ask): Cells[] {
  const above: Partial<Record<Column, TimeCell>> = {};
  let fillsDown: boolean | undefined;
  const options = [
    { value: 'above', label: 'The same as above' },
    { value: 'none', label: 'No time that day' },
  ];
  return rows.map(({ cells }) =>
    (Object.entries(columns) as [Column, number][]).map(([column, index]) => {
      const cell = readTime(columnName(column), cells[index] ?? '');
      const mark = markOf(cell);
      if (mark === 'ditto')
        return [column, above[column] ?? { problem: `${columnName(column)} has a ditto mark, and no time above it.` }];
      if (mark === 'empty' && column.endsWith('Iqama') && above[column]) {
        fillsDown ??= ask({ id: 'empty', label: 'An empty iqama means', options }) === 'above';
        if (fillsDown) return [column, above[column]];
      }
      if (mark !== 'empty' && mark !== 'jumuah') above[column] = cell;
      return [column, cell];
    }),
  );
}

/** Of the instants at which the clock shows a time, takes the nearest to the computed prayer. That settles am or pm. */
function valuesOf(day: Day, cells: Cells, sun: Sun, timeZone: string): DayValues {
  const [hour = 0, minute = 0] = wallClock(sun.Dhuhr, timeZone).time.split(':').map(Number);
  const midnight = sun.Dhuhr - (hour * 60 + minute) * MINUTE;
  const values: DayValues = {};
  for (const [column, cell] of cells) {
    if ('after' in cell) values[column] = cell.after;
    if (!('minutes' in cell)) continue;
    const computed = (sun[subjectOf(column)] - midnight) / MINUTE;
    const minutes = cell.minutes + Math.round((computed - cell.minutes) / cell.repeat) * cell.repeat;
    values[column] = (midnight - origin(day)) / MINUTE + minutes;
  }
  return values;
}

/** Sorts the rows into days that can be imported and bad ones, judged as the server will judge them. */
export function readDays(dated: Dated[], columns: TimeColumns, settings: Settings, today: Day, ask: Ask): ReadDays {
  const result: ReadDays = { days: {}, bad: [], past: 0, jumuahs: 0, replaced: 0 };
  const [held, firstMonth] = [unpack(settings.timetable), firstMonthKept(today)];
  const cellsOfRows = readCells(
    dated.map(({ row }) => row),
    columns,
    ask,
  );
  const rowOfDay = new Map<Day, number>();
  const timeOf = (instant: number): string => wallClock(instant, settings.timeZone).time;
  let waitsForSunset: boolean | undefined;

  function moveToSunset(day: Day, values: DayValues, sun: Sun): void {
    const sunset = (sun.Sunset - origin(day)) / MINUTE;
    for (const column of ['Maghrib', 'MaghribIqama'] as const) {
      const value = values[column] ?? 0;
      if (value <= MOST_MINUTES_AFTER || value >= sunset || value < sunset - NEARLY_SUNSET) continue;
      const label = `Where Maghrib is up to ${NEARLY_SUNSET} minutes before sunset`;
      const options = [
        { value: 'refuse', label: 'Leave the row out' },
        { value: 'move', label: 'Move it to sunset' },
      ];
      waitsForSunset ??=
        ask({ id: 'sunset', label, options, hint: 'An iftar cannot be before sunset.' }, 'refuse') === 'move';
      if (waitsForSunset) values[column] = sunset;
    }
  }

  function take(day: Day, number: number, cells: Cells): string | undefined {
    if (rowOfDay.has(day)) return `Row ${rowOfDay.get(day)} has the same day.`;
    rowOfDay.set(day, number);
    for (const [, cell] of cells) if ('problem' in cell) return cell.problem;
    const sun = sunOn(day, settings);
    const values = valuesOf(day, cells, sun, settings.timeZone);
    if (Object.keys(values).length === 0) return 'It has no times.';
    moveToSunset(day, values, sun);
    const lead = (values.Dhuhr ?? held[day]?.Dhuhr ?? (sun.Dhuhr - origin(day)) / MINUTE) - (values.DhuhrIqama ?? 0);
    const isKhutbah = lead > 0 && lead <= KHUTBAH_LEAD;
    if (isKhutbah) delete values.DhuhrIqama;
    const own = dayProblem(day, values, sun, timeOf);
    if (own) return own;
    const together = held[day] && dayProblem(day, { ...held[day], ...values }, sun, timeOf);
    if (together) return `${together} One of those was imported before: remove that month first.`;
    result.days[day] = values;
    if (isKhutbah || cells.some(([, cell]) => markOf(cell) === 'jumuah')) result.jumuahs++;
    const before = held[day] ?? {};
    if (cells.some(([column]) => column in before && column in values && before[column] !== values[column]))
      result.replaced++;
    return undefined;
  }

  for (const [index, entry] of dated.entries()) {
    const { number, sheet } = entry.row;
    if ('problem' in entry) result.bad.push({ number, sheet, problem: entry.problem });
    else if (entry.day < firstMonth) result.past++;
    else {
      const problem = take(entry.day, number, cellsOfRows[index] ?? []);
      if (problem) result.bad.push({ number, sheet, day: entry.day, problem });
    }
  }
  return result;
}
