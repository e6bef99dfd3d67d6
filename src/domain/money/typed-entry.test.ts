import { expect, test } from 'vitest';
import { DRAFT, ENTRY, entriesOf, isUsualCharge, messageEntryId } from './entry';
import { readOpening } from './opening';
import { ACCOUNT, ACCOUNTS, type AccountType, FUND, FUND_TOTALS, FUNDS, SEMESTER } from './setup';
import { totalsOf } from './totals';
import { asTyped, doubtsAbout, type HeldBook, readTyped, reopened, semesterOn, type TypedEntry } from './typed-entry';

const today = '2027-03-12';
const book: HeldBook = {
  today,
  closedThrough: '',
  beganOn: '2027-03-01',
  has: (_, id) => id !== '',
  accounts: Object.entries(ACCOUNTS).map(([name, id]) => ({
    ...ACCOUNT,
    id,
    name,
    type: name as AccountType,
    balance: 1000,
  })),
  funds: Object.entries(FUNDS).map(([name, id]) => ({ ...FUND, ...FUND_TOTALS, id, name, balance: 2000 })),
  entries: [],
};
const draft = { ...DRAFT, id: 'a'.repeat(15), day: today, account: ACCOUNTS.mtn, fund: FUNDS.general, amount: 500 };
const read = (typed: Partial<TypedEntry>, held = book) => readTyped({ ...asTyped(draft), ...typed }, held);
const MESSAGE = messageEntryId('mtn', '12345678901');

test('a typed transaction ID makes the entry the one that its message would make', () => {
  const reference = '123 4567 8901';
  expect(read({ reference })).toMatchObject({ values: { id: MESSAGE, message: MESSAGE }, problems: {} });
  const deposit = { type: 'transfer', account: ACCOUNTS.cash, toAccount: ACCOUNTS.mtn } as const;
  expect(read({ ...deposit, reference }).values.id).toBe(MESSAGE);
});

test('a transaction ID that is mistyped, or that the book has, is refused by its field', () => {
  expect(read({ reference: 'ID 1234' }).problems).toEqual({ reference: expect.stringContaining('8 to 13 digits') });
  const held = { ...book, entries: [{ ...ENTRY, id: MESSAGE, amount: 700 }] };
  expect(read({ reference: '12345678901' }, held).problems).toEqual({ reference: expect.stringContaining('UGX 700') });
});

test('the ID of a payment that was reversed, and not corrected, says how to enter it again', () => {
  const reversed = { ...ENTRY, id: MESSAGE, reversedBy: 'c' };
  const problem = (...entries: HeldBook['entries']) =>
    read({ reference: '12345678901' }, { ...book, entries }).problems;
  expect(problem(reversed).reference).toContain('leave the ID out');
  expect(problem(reversed, { ...ENTRY, id: 'd', replaces: MESSAGE }).reference).not.toContain('leave the ID out');
});

test('what was typed for mobile money is left out once the account is cash', () => {
  const typed = { reference: '12345678901', fee: 'x', tax: '50', balance: '9', balanceOf: ACCOUNTS.mtn };
  const { values, problems } = read({ ...typed, account: ACCOUNTS.cash });
  expect(problems).toEqual({});
  expect(values).toMatchObject({ id: draft.id, message: '', fee: 0, tax: 0, balance: '' });
});

test('a bad amount, a bad fee and a correction with no reason are each named', () => {
  expect(read({ amount: '25.000', fee: '-1' }).problems).toEqual({
    amount: expect.stringContaining('no dot'),
    fee: 'Fee cannot be negative.',
  });
  expect(Object.keys(readTyped(asTyped(draft), book, true).problems)).toEqual(['reason']);
});

test('a refused entry’s transaction ID can be changed if it was typed, and not if it was pasted', () => {
  const sent = { ...draft, id: MESSAGE, message: MESSAGE };
  expect(reopened(sent)).toMatchObject({ id: '', message: '', reference: '12345678901' });
  expect(reopened({ ...sent, balance: '900' })).toMatchObject({ id: MESSAGE, message: MESSAGE, reference: '' });
});

test('the form warns of a balance below zero, counting the fee and what a correction gives back', () => {
  const expense = { ...draft, type: 'out' as const, amount: 1000 };
  expect(doubtsAbout(expense, book)).toEqual([]);
  expect(doubtsAbout({ ...expense, fee: 100 }, book)).toEqual(['The account “mtn” would be UGX 100 below zero.']);
  expect(doubtsAbout({ ...expense, amount: 2500 }, book)).toHaveLength(2);
  expect(doubtsAbout({ ...expense, amount: 2000 }, book, { ...ENTRY, ...expense })).toEqual([]);
});

test('the form warns of an entry just like one in the book, unless that was reversed', () => {
  const twin = { ...ENTRY, ...draft, id: 'b'.repeat(15) };
  expect(doubtsAbout(draft, { ...book, entries: [twin] })).toEqual([expect.stringContaining('just like')]);
  expect(doubtsAbout(draft, { ...book, entries: [{ ...twin, reversedBy: 'c' }] })).toEqual([]);
});

test('the form warns of a day before the book began', () => {
  expect(doubtsAbout({ ...draft, day: '2027-02-28' }, book)).toEqual([expect.stringContaining('count twice')]);
  expect(doubtsAbout({ ...draft, day: book.beganOn }, book)).toEqual([]);
  expect(doubtsAbout({ ...draft, day: '2027-02-28', type: 'opening' }, book)).toEqual([]);
});

test('the form warns of money that a pasted message may have booked, to whichever fund', () => {
  const pasted = { ...ENTRY, ...draft, id: MESSAGE, message: MESSAGE, party: 'HAWA AUMA', day: '2027-03-10' };
  const dues = { ...draft, fund: FUNDS.dues, userId: 'hawa' };
  const doubts = (entry = {}) => doubtsAbout(dues, { ...book, entries: [{ ...pasted, ...entry }] });
  expect(doubts()).toEqual([expect.stringContaining('HAWA AUMA')]);
  for (const other of [{ userId: 'musa' }, { day: '2027-03-08' }, { amount: 600 }, { reversedBy: 'c' }])
    expect(doubts(other)).toEqual([]);
});

test('a fee or a tax is confirmed with others only if it is of a usual size', () => {
  const entries = entriesOf({ ...draft, type: 'out', purpose: 'Dates', fee: 900_000, tax: 50 });
  expect(entries.map(isUsualCharge)).toEqual([false, false, true]);
});

test('dues are offered for the semester that began last', () => {
  const semesters = ['2027-08-01', '2026-08-01', '2027-01-15'].map((id) => ({ ...SEMESTER, id, firstDay: id }));
  expect([today, '2020-01-01'].map((day) => semesterOn(day, semesters))).toEqual(['2027-01-15', '2026-08-01']);
});

test('opening balances give each account and each fund what was typed, and the rest to the general fund', () => {
  const typed = { [ACCOUNTS.cash]: '100', [ACCOUNTS.bank]: '900', [FUNDS.zakat]: '250', [FUNDS.dues]: '60' };
  const { drafts, problems } = readOpening({ day: today, ...typed }, book);
  expect(problems).toEqual({});
  expect(Object.values(ACCOUNTS).map((id) => totalsOf(drafts, 'account', id).balance)).toEqual([100, 0, 0, 900]);
  expect(Object.values(FUNDS).map((id) => totalsOf(drafts, 'fund', id).balance)).toEqual([690, 60, 250]);
  expect(new Set(drafts.map(({ id }) => id)).size).toBe(drafts.length);
});

test('a book can begin with nothing, but not with funds that the accounts do not hold or on a day to come', () => {
  expect(readOpening({ day: today }, book).drafts).toMatchObject([{ type: 'opening', amount: 0 }]);
  const { problems } = readOpening({ day: '2027-03-13', [FUNDS.zakat]: '5', [ACCOUNTS.mtn]: 'lots' }, book);
  expect(Object.keys(problems).sort()).toEqual([ACCOUNTS.mtn, 'day', FUNDS.zakat]);
});
