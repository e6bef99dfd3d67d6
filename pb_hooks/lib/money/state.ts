import type { BookState } from '@/domain/money/check-entry';
import { type BookEntry, ENTRY } from '@/domain/money/entry';
import { findRecord, type Row, valuesOf } from '../core/support/records';
import { todayOf } from '../core/support/settings';
import { selectText } from '../core/support/sql';
import { Refused } from '../core/writes/handler';

const SETUP = { account: 'bookAccounts', fund: 'bookFunds', semester: 'duesSemesters' } as const;

export function stateOfBook(app: core.App): BookState {
  return {
    today: todayOf(app),
    closedThrough: selectText(app, "SELECT COALESCE(MAX(month), '') FROM bookMonths WHERE closed"),
    has: (what, id) => id !== '' && findRecord(app, SETUP[what], id) !== null,
  };
}

export const entryOf = (row: Row<'bookEntries'>): BookEntry => ({ ...valuesOf(row, ENTRY), id: row.id });

export function requireEntry(app: core.App, id: string): Row<'bookEntries'> {
  const row = findRecord(app, 'bookEntries', id);
  if (!row) throw new Refused({ code: 'gone', message: 'The book does not have that entry.' });
  return row;
}
