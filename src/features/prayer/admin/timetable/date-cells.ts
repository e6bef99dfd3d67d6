import { addDays, dayParts } from '@/domain/core/calendar';
import { plainCharacters } from '@/domain/core/characters';
import { monthsIn } from './words';

export const ORDERS = { dmy: 'Day first', mdy: 'Month first', ymd: 'Year first' };
export type Order = keyof typeof ORDERS;

export interface DateParts {
  day: number;
  month?: number | undefined;
  year?: number | undefined;
}

/** Day 0 of a spreadsheet's numbered dates. */
const SERIAL_EPOCH = '1899-12-30';

export const fullYear = (year: number): number => (year < 100 ? 2000 + year : year);

function partsOf(cell: string, order: Order): DateParts | undefined {
  const text = plainCharacters(cell.slice(0, 60))
    .replace(/[ T]\d\d?:\d\d.*$/, '')
    .replace(/^(\d+)[.,]0+$/, '$1')
    .replace(/^(20\d\d)(\d\d)(\d\d)$/, '$1-$2-$3');
  if (text.includes(':')) return undefined;
  if (/^[3-6]\d{4}$/.test(text)) return dayParts(addDays(SERIAL_EPOCH, Number(text)));
  const [first, second, third, more] = (text.match(/\d+/g) ?? []).map(Number);
  if (first === undefined || more !== undefined) return undefined;
  // The last, since "mar. 2 févr." is a Tuesday.
  const month = monthsIn(text).at(-1);
  if (second === undefined) return { day: first, month };
  if (month && third !== undefined) return undefined;
  if (month) return first > 99 ? { day: second, month, year: first } : { day: first, month, year: fullYear(second) };
  if (third !== undefined && (first > 99 || (order === 'ymd' && third < 100)))
    return { day: third, month: second, year: fullYear(first) };
  const year = third === undefined ? undefined : fullYear(third);
  return order === 'dmy' ? { day: first, month: second, year } : { day: second, month: first, year };
}

/** As much of a date as the cell gives: `7`, `Fri 7`, `7 Feb`, `07/02/27`. Undefined if it cannot be one in this order. */
export function readDate(cell: string, order: Order): DateParts | undefined {
  const parts = partsOf(cell, order);
  const { day = 0, month = 1, year = 2000 } = parts ?? {};
  return day >= 1 && day <= 31 && month >= 1 && month <= 12 && year >= 2000 && year < 2100 ? parts : undefined;
}

/** A cell of a column of months: `2`, `02` or `Feb`. */
export function readMonth(cell: string): number | undefined {
  const number = Number(plainCharacters(cell).replace(',', '.'));
  return monthsIn(cell)[0] ?? (Number.isInteger(number) && number >= 1 && number <= 12 ? number : undefined);
}
