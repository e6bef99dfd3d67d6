import { type Checked, checked, oneLine, tooLong } from '../core/checks';
import { LIMITS } from '../core/limits';
import { checkEntry, type Entry } from './entry';
import type { SharedBy } from './same-person';

/** An import names a college and a hall, where an entry holds their ids. */
export type ImportRow = Omit<Entry, 'collegeId' | 'hallId'> & { college: string; hall: string };

export function checkImportRow({ college, hall, ...rest }: ImportRow, thisYear: number): Checked<ImportRow> {
  const { values, problems } = checkEntry({ ...rest, collegeId: '', hallId: '' }, thisYear);
  const { collegeId: _college, hallId: _hall, ...others } = values;
  const row = { ...others, college: oneLine(college), hall: oneLine(hall) };
  return checked<ImportRow>(row, {
    ...problems,
    college: tooLong('College', row.college, LIMITS.name),
    hall: tooLong('Hall', row.hall, LIMITS.name),
  });
}

/** Who a row is, if they are on the register. */
export interface Match {
  by: SharedBy;
  name: string;
  email: string;
  /** They have an account, whose details are only their own word. */
  signedIn: boolean;
  /** The blanks that the row would fill. */
  fills: (keyof Entry)[];
  /** Why it fills none, though it could. */
  held?: 'otherName' | 'adminsOnly';
}

export const MOST_ROWS_MATCHED = 250;
