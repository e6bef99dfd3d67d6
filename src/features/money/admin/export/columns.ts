import { type BookEntry, ENTRY_TYPES, type EntryType, formatReceiptNumber, signedAmount } from '@/domain/money/entry';
import type { Extract } from '@/domain/money/journal';
import { phoneCell } from '@/features/core/admin/csv';

type Column = (entry: BookEntry) => string | number;

/** Each kind of amount has a column, in which a reversal is negative. So a column's sum is the report's figure. */
const amountOf =
  (...types: EntryType[]): Column =>
  (entry) =>
    types.includes(entry.type) ? signedAmount(entry) : '';

/** A spreadsheet's columns, by heading. */
export function entryColumns({ accounts, funds, semesters }: Extract): Record<string, Column> {
  const names = new Map([...accounts, ...funds, ...semesters].map(({ id, name }) => [id, name]));
  const nameOf = (id: string): string => names.get(id) ?? '';
  return {
    Day: ({ day }) => day,
    Type: ({ type, reverses }) => `${ENTRY_TYPES[type]}${reverses && ', reversal'}`,
    Opening: amountOf('opening'),
    In: amountOf('in'),
    Out: amountOf('out'),
    Moved: amountOf('transfer', 'allocation'),
    Account: ({ account }) => nameOf(account),
    Fund: ({ fund }) => nameOf(fund),
    'Moved to': ({ toAccount, toFund }) => nameOf(toAccount || toFund),
    'Payer or payee': ({ party }) => party,
    Phone: ({ phone }) => phoneCell(phone),
    'Purpose or reason': ({ purpose }) => purpose,
    Semester: ({ semester }) => nameOf(semester),
    Receipt: ({ number }) => number && formatReceiptNumber(number),
    State: ({ awaits, reversedBy }) => (reversedBy ? 'Reversed' : awaits ? 'Awaits a second officer' : ''),
    'Entered by': ({ enteredByName }) => enteredByName,
    'Confirmed by': ({ confirmedByName }) => confirmedByName,
    // With a sign before it, or a spreadsheet would take an id such as 12345e678901234 for a number.
    Entry: ({ id }) => `#${id}`,
    Reverses: ({ reverses }) => reverses && `#${reverses}`,
    Corrects: ({ replaces }) => replaces && `#${replaces}`,
  };
}
