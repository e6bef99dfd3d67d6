import { type Day, dayNames, dayParts, isDay } from '@/domain/core/calendar';
import { firstMonthKept } from '@/domain/prayer/timetable-days';
import { filledColumns, type Row } from '@/features/core/admin/table/sheet';
import { type DateParts, fullYear, ORDERS, type Order, readDate, readMonth } from './date-cells';
import type { Grid } from './find-columns';
import type { SheetRow } from './join-months';
import type { Ask } from './questions';
import { datePartsIn, monthsIn } from './words';

export type DateColumns = { date: number; month?: number; year?: number };
export type Dated = { row: SheetRow } & ({ day: Day } | { problem: string });

const two = (number: number): string => String(number).padStart(2, '0');
const nameOf = (month: number): string => dayNames(`2000-${two(month)}-01`).month;
const inWords = ({ day, month, year }: DateParts): string =>
  [day, month && nameOf(month), year].filter(Boolean).join(' ');

/**
 * The column that gives the most of each date. "Day" can hold weekdays or the days of Ramadan, and "Date" no more than
 * the day of the month.
 */
export function findDateColumns({ header, rows }: Grid, taken: number[], chosen?: string): DateColumns | undefined {
  const partsAt = (index: number) => datePartsIn(header.cells[index] ?? '');
  const free = filledColumns(rows).filter((index) => !taken.includes(index) && !partsAt(index).includes('hijri'));
  const [month, year] = ['month', 'year'].map((part) => free.find((index) => partsAt(index).join() === part));
  function score(index: number): number {
    const dates = rows.flatMap(
      ({ cells: { [index]: cell = '' } }) => readDate(cell, 'dmy') ?? readDate(cell, 'mdy') ?? [],
    );
    if (dates.length < rows.length / 3 || index === month || index === year) return 0;
    const isNamed = partsAt(index).includes('date') || monthsIn(header.cells[index] ?? '').length > 0;
    const hasMonths = dates.filter((date) => date.month).length > dates.length / 2;
    // Under any other heading, 5.12 is likelier to be a time.
    const mayBeDate = isNamed || partsAt(index).includes('day') || !header.cells[index];
    return 1 + (mayBeDate ? 8 : 0) + (hasMonths ? 4 : 0) + (isNamed ? 2 : 0) + (partsAt(index).includes('day') ? 1 : 0);
  }
  const scores = free.map(score);
  const date = chosen ? Number(chosen) : free[scores.indexOf(Math.max(1, ...scores))];
  return date === undefined
    ? undefined
    : { date, ...(month !== undefined && { month }), ...(year !== undefined && { year }) };
}

/** Asks only if the cells can be read in more than one way. It suggests the way in which the days follow one another. */
function orderOf(cells: string[], ask: Ask): Order | '' {
  const readings = (Object.keys(ORDERS) as Order[]).map((order) => {
    const dates = cells.flatMap((cell) => readDate(cell, order) ?? []);
    const steps = dates.filter(({ day }, index) => day - 1 === dates[index - 1]?.day).length;
    return { order, dates, steps, words: dates.map(inWords) };
  });
  const most = Math.max(...readings.map(({ dates }) => dates.length));
  const possible = readings
    .filter(({ dates }) => dates.length >= 0.9 * most)
    .filter(({ words }, index, all) => all.findIndex((other) => other.words.join() === words.join()) === index);
  if (possible.length === 1) return possible[0]?.order ?? '';
  const options = possible.map(({ order, words }) => ({
    value: order,
    label: `${ORDERS[order]}: ${words.at(-1)}`,
  }));
  const suggested = possible.find(({ steps }) => steps > most / 2)?.order;
  const hint = suggested && 'One order makes the days follow one another, and is chosen.';
  return ask({ id: 'order', label: `How is “${cells.at(-1)}” written?`, options, hint }, suggested) as Order | '';
}

/** `names` ends with the file's, which may give the month as a number: `times-02.csv`, but not `times (2).csv`. */
function askMonth(names: string[], ask: Ask): number {
  const numbered = /(?:^|[-_ ])(0?[1-9]|1[0-2])(?:[-_ ]20\d\d)?\.\w+$/.exec(names.at(-1) ?? '')?.[1];
  const suggested = names.flatMap(monthsIn)[0] ?? Number(numbered);
  const options = Array.from({ length: 12 }, (_, index) => ({ value: String(index + 1), label: nameOf(index + 1) }));
  const hint = suggested ? 'From the file’s name or title.' : 'The rows do not say.';
  return Number(ask({ id: 'month', label: 'Month of the first row', options, hint }, String(suggested)));
}

/** Returns what gives each date its year, or undefined until that is answered. */
function yearsOf(dates: Required<DateParts>[], names: string[], today: Day, ask: Ask) {
  const kept = firstMonthKept(today);
  const first = dates[0]?.year ?? 0;
  const isWritten = first >= 2000;
  if (isWritten && dates.some(({ year, month = 0 }) => `${year}-${two(month)}` >= kept))
    return ({ year = 0 }: DateParts) => year;
  const now = dayParts(today);
  const named = Number(/(?<!\d)20\d\d(?!\d)/.exec(names.join(' '))?.[0]);
  const suggested = !isWritten && named >= now.year ? named : undefined;
  const options = [...new Set([now.year, now.year + 1, suggested ?? now.year])].map((year) => ({
    value: String(year),
    label: String(year),
  }));
  if (new Set(dates.map(({ month }) => month)).size === 12)
    options.push({ value: 'coming', label: 'The next 12 months' });
  const hint = isWritten
    ? `These days of ${first} have passed. The adhans hold in any year, but Fridays and Ramadan move.`
    : suggested
      ? 'From the file’s name or title.'
      : 'The rows do not say.';
  const answer = ask({ id: 'year', label: 'Year', options, hint }, String(suggested));
  if (answer === 'coming') return ({ month = 0 }: DateParts) => now.year + (month < now.month ? 1 : 0);
  return answer ? ({ year = 0 }: DateParts) => Number(answer) + year - first : undefined;
}

/** The day of each row for which `hasTimes`, or undefined while a question is open. */
export function readDates(
  { rows }: Grid,
  columns: DateColumns,
  { hasTimes, names, today, ask }: { hasTimes(row: Row): boolean; names: string[]; today: Day; ask: Ask },
): Dated[] | undefined {
  const cellOf = (row: Row, part: keyof DateColumns): string => row.cells[columns[part] ?? -1] ?? '';
  const order = orderOf(
    rows
      .filter(hasTimes)
      .map((row) => cellOf(row, 'date'))
      .filter(Boolean),
    ask,
  );
  if (!order) return undefined;
  // With no year in the file, `year` counts the new years that the rows have crossed.
  let [last, titled] = [{ day: 0, month: 0, year: 0 }, 0];
  const read = rows.flatMap((row, index): { row: Row; date?: typeof last; problem?: string }[] => {
    if (row.sheet && row.sheet !== rows[index - 1]?.sheet) titled = monthsIn(row.sheet)[0] ?? 0;
    const [dateCell, monthCell] = [cellOf(row, 'date'), cellOf(row, 'month')];
    if (!hasTimes(row)) {
      // A month's name on a row of its own.
      if (row.cells.filter(Boolean).length === 1) titled = monthsIn(row.cells.join(' '))[0] ?? titled;
      return [];
    }
    const parts = readDate(dateCell, order);
    if (!parts) return [{ row, problem: dateCell ? `“${dateCell.slice(0, 30)}” is not a date.` : 'It has no date.' }];
    const given = parts.month ?? readMonth(monthCell) ?? titled;
    if (!given && monthCell) return [{ row, problem: `“${monthCell.slice(0, 30)}” is not a month.` }];
    // Ramadan's sheet runs on from one month into the next. -1 stands for a month that is not yet answered.
    const turned = last.month > 0 && last.day >= 28 && parts.day <= 2;
    const month = given || (turned ? (last.month % 12) + 1 : last.month) || askMonth(names, ask) || -1;
    const written = parts.year ?? (Number(cellOf(row, 'year')) && fullYear(Number(cellOf(row, 'year'))));
    [last, titled] = [
      { day: parts.day, month, year: written || last.year + (last.month === 12 && month === 1 ? 1 : 0) },
      0,
    ];
    return [{ row, date: last }];
  });
  const dates = read.flatMap(({ date }) => date ?? []);
  const yearOf = dates.length > 0 ? yearsOf(dates, names, today, ask) : () => 0;
  if (!yearOf || dates.some(({ month }) => month < 0)) return undefined;
  return read.map(({ row, date, problem = '' }) => {
    if (!date) return { row, problem };
    const year = yearOf(date);
    const day = `${year}-${two(date.month)}-${two(date.day)}`;
    return isDay(day) ? { row, day } : { row, problem: `There is no ${inWords({ ...date, year })}.` };
  });
}
