import type { Day } from '@/domain/core/calendar';
import { formatNumber } from '@/domain/core/checks';
import type { Settings } from '@/domain/settings/settings';
import type { Row, Sheet } from '@/features/core/admin/table/sheet';
import { findColumns, findGrid, type Grid, type TimeColumns } from './find-columns';
import { type Answers, type Question, questionnaire } from './questions';
import { type DateColumns, findDateColumns, readDates } from './read-dates';
import { type ReadDays, readDays } from './read-days';
import { datePartsIn } from './words';

/** Two years, with their titles. Each row costs a day's astronomy, on a phone. */
const MOST_ROWS = 800;

export interface Reading {
  grid?: Grid;
  columns: TimeColumns & Partial<DateColumns>;
  questions: Question[];
  /** Why this table cannot be read at all. */
  problem?: string;
  /** Given once every question has a value. */
  result?: ReadDays | undefined;
}

interface Context {
  fileName: string;
  answers: Answers;
  settings: Settings;
  today: Day;
}

/** Whether a sheet for Ramadan only numbers its days from 1, which would pass for days of February. */
function countsFasts({ rows }: Grid, { date, month }: DateColumns, names: string[]): boolean {
  const days = rows.map(({ cells }) => cells[date] ?? '').filter((cell) => /\d/.test(cell));
  const isRamadan = names.some((name) => datePartsIn(name).includes('hijri'));
  return isRamadan && month === undefined && days.length <= 30 && /^0?1(st)?\.?$/.test(days[0] ?? '');
}

/** Reads a mosque's timetable as far as the answers so far allow. */
export function readTimetable(sheet: Sheet, { fileName, answers, settings, today }: Context): Reading {
  const refused = (problem: string): Reading => ({ columns: {}, questions: [], problem });
  const grid = findGrid(sheet);
  if (!grid)
    return refused('No row of headings names the prayers. Add one, like: Date, Fajr, Dhuhr, Asr, Maghrib, Isha.');
  if (grid.rows.length === 0) return refused('There are no rows under the headings.');
  if (grid.rows.length > MOST_ROWS)
    return refused(
      `This table has ${formatNumber(grid.rows.length)} rows; the limit is ${MOST_ROWS}. Import a year at a time.`,
    );

  const { questions, ask } = questionnaire(answers);
  const names = [...grid.titles, sheet.name, fileName];
  const times = findColumns(grid, names, answers, ask);
  const taken = Object.values(times);
  const dates = findDateColumns(grid, taken, answers.date);
  const reading = { grid, columns: { ...times, ...dates }, questions };
  if (!dates)
    return { ...reading, problem: 'No column holds the dates. Choose one under Columns, or add one to the file.' };
  if (countsFasts(grid, dates, names))
    return {
      ...reading,
      problem: 'Its days look like the days of Ramadan, which moves with the moon. Add a column of dates, like 8 Feb.',
    };

  // Not a title or a footnote, which is one cell.
  const hasTimes = ({ cells }: Row): boolean => taken.some((index) => cells[index]) && cells.filter(Boolean).length > 1;
  const dateHeading = grid.header.cells[dates.date] ?? '';
  const dated = readDates(grid, dates, { hasTimes, names: [dateHeading, ...names], today, ask });
  const result = dated && readDays(dated, times, settings, today, ask);
  return { ...reading, result: questions.every(({ value }) => value) ? result : undefined };
}
