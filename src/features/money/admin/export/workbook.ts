import XLSX, { type CellObject, type WorkSheet } from '@e965/xlsx/dist/xlsx.mini.min.js';
import { daysBetween } from '@/domain/core/calendar';
import type { Extract } from '@/domain/money/journal';
import { FIGURE_NAMES, FIGURES, formatPeriod, type Named, statementOf } from '@/domain/money/report';
import { entryColumns } from './columns';

type Value = string | number | CellObject;

/** Text gets a text cell, which a spreadsheet never runs as a formula. */
function cellOf(value: Value): CellObject | undefined {
  if (typeof value === 'number') return { t: 'n', v: value, z: '#,##0' };
  if (typeof value !== 'string') return value;
  // In a workbook `_x0041_` stands for a character, unless its underscore is written that way too.
  return value ? { t: 's', v: value.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_') } : undefined;
}

/** Spreadsheets count days from here. A `Date` would be shifted by the phone's time zone. */
const dayCell = (day: string): CellObject => ({ t: 'n', v: daysBetween('1899-12-30', day), z: 'yyyy-mm-dd' });

function sheetOf(rows: Value[][]): WorkSheet {
  const sample = rows.slice(0, 200);
  const width = (column: number): number =>
    Math.max(...sample.map((row) => (typeof row[column] === 'string' ? row[column].length : 11)));
  const sheet = XLSX.utils.aoa_to_sheet(
    rows.map((row) => row.map(cellOf)),
    { dense: true },
  );
  return { ...sheet, '!cols': rows[0]?.map((_, column) => ({ wch: Math.min(width(column), 40) + 2 })) };
}

/** The period's report by fund and by account, then its entries. */
export function toWorkbook(extract: Extract): ArrayBuffer {
  const { months, period, entries } = extract;
  function summary(of: 'account' | 'fund', all: Named[]): WorkSheet {
    const { rows, total } = statementOf(months, period, of, all);
    return sheetOf([
      [`${formatPeriod(period)}, in UGX`, ...Object.values(FIGURES)],
      ...[...rows, { ...total, name: 'Total' }].map((row) => [row.name, ...FIGURE_NAMES.map((figure) => row[figure])]),
    ]);
  }
  const columns = { ...entryColumns(extract), Day: ({ day }: { day: string }) => dayCell(day) };
  const cells = Object.values(columns);
  const list = sheetOf([Object.keys(columns), ...entries.map((entry) => cells.map((cell) => cell(entry)))]);
  const Sheets = {
    Funds: summary('fund', extract.funds),
    Accounts: summary('account', extract.accounts),
    Entries: { ...list, '!autofilter': { ref: list['!ref'] ?? '' } },
  };
  return XLSX.write({ SheetNames: Object.keys(Sheets), Sheets }, { type: 'array', compression: true, bookSST: true });
}
