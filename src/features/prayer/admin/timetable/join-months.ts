import type { Row, Sheet } from '@/features/core/admin/table/sheet';
import { monthsIn } from './words';

/** In a table that was joined from several sheets, a row knows its own. */
export type SheetRow = Row & { sheet?: string };

/**
 * Sheets that each name a month of their own, and have the same headings in the same row, become one table. Any
 * others stay as they are. `headerOf` finds a sheet's headings.
 */
export function joinMonths(sheets: Sheet[], headerOf: (sheet: Sheet) => Row | undefined): Sheet[] {
  const monthly = sheets.filter((sheet) => monthsIn(sheet.name).length === 1 && headerOf(sheet));
  const [first] = monthly;
  const header = first && headerOf(first);
  const areAlike = monthly.every((sheet) => JSON.stringify(headerOf(sheet)) === JSON.stringify(header));
  const months = new Set(monthly.flatMap(({ name }) => monthsIn(name)));
  if (!header || !areAlike || monthly.length < 2 || months.size < monthly.length) return sheets;
  const joined: Sheet = {
    name: `${first.name} to ${monthly.at(-1)?.name}`,
    rows: monthly.flatMap((sheet) =>
      sheet.rows
        .filter(({ number }) => sheet === first || number > header.number)
        .map((row): SheetRow => ({ ...row, sheet: sheet.name })),
    ),
    hiddenRows: [...new Set(monthly.flatMap(({ hiddenRows }) => hiddenRows))].sort((a, b) => a - b),
    hiddenColumns: [...new Set(monthly.flatMap(({ hiddenColumns }) => hiddenColumns))],
  };
  return [joined, ...sheets.filter((sheet) => !monthly.includes(sheet))];
}
