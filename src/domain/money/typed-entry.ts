// An entry as an officer types it, and what the book has to say about it before it is saved.

import { type Day, daysBetween, formatDay } from '../core/calendar';
import { checked, formatNumber, type Problems } from '../core/checks';
import { readFields } from '../core/fields';
import { formatMoney, readAmount } from '../core/money';
import { type BookState, checkDraft, checkReason } from './check-entry';
import { currentSemester } from './dues';
import { type BookEntry, DRAFT, type Draft, entriesOf, MOVEMENT, messageEntryId } from './entry';
import { type Account, type Fund, isNetwork, type Network, type Semester } from './setup';
import { totalsOf } from './totals';

/** `reference` is a mobile money transaction ID. Only a correction has a `reason`. */
export const TYPED_ENTRY = { ...DRAFT, amount: '', fee: '', tax: '', reference: '', reason: '' };
export type TypedEntry = typeof TYPED_ENTRY;

export interface HeldBook extends BookState {
  accounts: (Account & { balance: number })[];
  funds: Fund[];
  entries: BookEntry[];
  beganOn: Day;
}

interface ReadEntry {
  values: Draft & { reason: string };
  problems: Problems<TypedEntry>;
}

export function asTyped(draft: Partial<Draft>): TypedEntry {
  const [amount = '', fee = '', tax = ''] = [draft.amount, draft.fee, draft.tax].map((one) =>
    one ? formatNumber(one) : '',
  );
  return { ...readFields(TYPED_ENTRY, draft), amount, fee, tax };
}

/** The transaction ID in a message's id, or '' if it has none. */
export const referenceOf = (message: string): string => /^[mr][ma]0*(\d{8,13})$/.exec(message)?.[1] ?? '';

/** A refused draft as the form takes it up again. A transaction ID that was typed may be the mistake, so it can be changed. */
export function reopened(draft: Draft): Draft & { reference: string } {
  const wasPasted = draft.moment !== '' || draft.balance !== '' || draft.id.startsWith('r');
  const reference = wasPasted ? '' : referenceOf(draft.message);
  return { ...draft, reference, ...(reference && { id: '', message: '' }) };
}

/** The newest semester that had begun by that day, or else the first to come. */
export function semesterOn(day: string, semesters: Semester[]): string {
  const inOrder = [...semesters].sort((a, b) => a.firstDay.localeCompare(b.firstDay));
  return currentSemester(inOrder, day)?.id ?? '';
}

/** The network whose message would report this entry. */
export function networkOf({ type, account, toAccount }: TypedEntry, accounts: Account[]): Network | undefined {
  const ids = { opening: [], allocation: [], in: [account], out: [account], transfer: [account, toAccount] }[type];
  return ids.map((id) => accounts.find((one) => one.id === id)?.type ?? '').find(isNetwork);
}

/** With `corrects`, the draft takes the place of that entry, and has no fee, tax or transaction ID of its own. */
export function readTyped(typed: TypedEntry, book: HeldBook, corrects = false): ReadEntry {
  const network = corrects ? undefined : networkOf(typed, book.accounts);
  const amount = readAmount('Amount', typed.amount, typed.type === 'opening' ? 0 : 1);
  const charge = (label: string, text: string) => readAmount(label, (network && text.trim()) || '0', 0);
  const [fee, tax] = [charge('Fee', typed.fee), charge('Tax', typed.tax)];
  const reference = network && !typed.message ? typed.reference.replace(/\s/g, '') : '';
  const isReference = /^\d{8,13}$/.test(reference);
  const message = network && isReference ? messageEntryId(network, reference) : '';
  const touched = [typed.type !== 'allocation' && typed.account, typed.type === 'transfer' && typed.toAccount];
  const draft = checkDraft(
    {
      ...readFields(DRAFT, typed),
      ...{ amount: amount.amount, fee: fee.amount, tax: tax.amount },
      ...(message && { id: message, message }),
      ...(!touched.includes(typed.balanceOf) && { balance: '', balanceOf: '' }),
    },
    book,
  );
  const reason = corrects ? checkReason(typed) : { values: { reason: '' }, problems: {} };
  const held = book.entries.find(({ id }) => id === message);
  const isCancelled = held?.reversedBy && !book.entries.some(({ replaces }) => replaces === held.id);
  const again = isCancelled ? ' It was reversed: to enter it again, leave the ID out.' : '';
  const problems: Problems<TypedEntry> = {
    ...draft.problems,
    ...reason.problems,
    ...{ amount: amount.problem, fee: fee.problem, tax: tax.problem },
    reference:
      reference && !isReference
        ? 'A transaction ID is 8 to 13 digits. Copy it from the message, or leave it out.'
        : held && `The book has this transaction already, as ${formatMoney(held.amount)}.${again}`,
  };
  return { values: { ...draft.values, ...reason.values }, problems: checked(typed, problems).problems };
}

/** An entry from a message within 3 days, which may be the money that is being typed without its transaction ID. */
function pastedTwinOf(draft: Draft, { entries }: HeldBook): BookEntry | undefined {
  if (draft.message) return undefined;
  return entries.find(
    (entry) =>
      entry.message &&
      !entry.reverses &&
      !entry.reversedBy &&
      (['type', 'account', 'toAccount', 'amount'] as const).every((field) => entry[field] === draft[field]) &&
      (!entry.userId || !draft.userId || entry.userId === draft.userId) &&
      Math.abs(daysBetween(entry.day, draft.day)) <= 3,
  );
}

/** What is allowed but likely to be a mistake. `wrong` is the entry that the draft corrects. */
export function doubtsAbout(draft: Draft, book: HeldBook, wrong?: BookEntry): string[] {
  if (![draft.amount, draft.fee, draft.tax].every(Number.isInteger)) return [];
  const lines = [...entriesOf(draft), ...(wrong ? [{ ...wrong, amount: -wrong.amount }] : [])];
  const overdrawn = (of: 'account' | 'fund', all: { id: string; name: string; balance: number }[]): string[] =>
    all.flatMap(({ id, name, balance }) => {
      const change = totalsOf(lines, of, id).balance;
      const short = -(balance + change);
      return change < 0 && short > 0 ? [`The ${of} “${name}” would be ${formatMoney(short)} below zero.`] : [];
    });
  const fields = [...Object.keys(MOVEMENT), 'day', 'userId'] as (keyof Draft & keyof BookEntry)[];
  const hasTwin = book.entries.some(
    (entry) =>
      entry.id !== wrong?.id &&
      !entry.reverses &&
      !entry.reversedBy &&
      !(entry.message && draft.message) &&
      fields.every((field) => entry[field] === draft[field]),
  );
  const pasted = hasTwin || wrong ? undefined : pastedTwinOf(draft, book);
  const about = pasted && [pasted.party, formatDay(pasted.day, book.today)].filter(Boolean).join(', ');
  const isEarly = draft.type !== 'opening' && draft.day !== '' && draft.day < book.beganOn;
  const began = isEarly && formatDay(book.beganOn, book.today);
  return [
    ...(began
      ? [`The book began on ${began}. Its opening balances have earlier money, so this would count twice.`]
      : []),
    ...(about
      ? [`A message has booked this amount already (${about}). If it is the same money, do not save this.`]
      : []),
    ...overdrawn('account', book.accounts),
    ...overdrawn('fund', book.funds),
    ...(hasTwin ? ['The book has an entry just like this one, on the same day.'] : []),
  ];
}
