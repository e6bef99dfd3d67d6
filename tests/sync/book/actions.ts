// What a treasurer does with no network, as the screens would let them. `n` is a list of random numbers.
import { expect } from 'vitest';
import { checkDraft } from '../../../src/domain/money/check-entry';
import { DRAFT } from '../../../src/domain/money/entry';
import { planPaste, writesOf } from '../../../src/domain/money/messages/plan';
import { readPaste } from '../../../src/domain/money/messages/read';
import { closedThroughOf, entriesNamedBy, withWrites } from '../../../src/domain/money/overlay';
import { ACCOUNTS } from '../../../src/domain/money/setup';

const TYPES = ['in', 'in', 'out', 'out', 'transfer', 'allocation', 'opening'];
const WORDS = ['Dates', '=1+1', 'a;b  c|d', '* (x) ! y: z', 'مسجد\n    assets:MTN  UGX 5'];

const pick = (list, n) => list[n % list.length];

/** The book as the phone's screens show it. */
export async function bookOn({ today }, { phone }) {
  const kinds = ['bookAccounts', 'bookFunds', 'bookEntries', 'bookMonths'];
  const [accounts, funds, entries, months] = await Promise.all(kinds.map((kind) => phone.list(kind)));
  const waiting = (await phone.outbox()).filter(({ state }) => state === 'waiting');
  const book = withWrites({ accounts, entries, months }, waiting);
  // The screens show the balances from these alone, until they have read the rest.
  const named = entries.filter(({ id }) => waiting.flatMap(entriesNamedBy).includes(id));
  expect(withWrites({ accounts, entries: named, months }, waiting).months).toEqual(book.months);
  const has = (_, id) => [...accounts, ...funds].some((one) => one.id === id);
  const closedThrough = closedThroughOf(book.months);
  return { ...book, accounts, funds, semesters: [], today, closedThrough, beganOn: '', has };
}

/** Undefined if the form would not take it. */
function aDraft(world, book, n) {
  const [type, place] = [pick(TYPES, n[0]), (list, at) => pick(list, n[at]).id];
  const open = world.days.filter((day) => day.slice(0, 7) > book.closedThrough);
  const typed = {
    ...DRAFT,
    ...{ id: world.nextId(), type, day: pick(open, n[1]), amount: n[2] * 1000 + 1 },
    ...{ account: place(book.accounts, 3), toAccount: place(book.accounts, 4) },
    ...{ fund: place(book.funds, 5), toFund: place(book.funds, 6) },
    ...{ party: pick(WORDS, n[7]), purpose: pick(WORDS, n[2]), userId: n[7] % 3 ? '' : world.giver.id },
    fee: ['out', 'transfer'].includes(type) && n[7] % 2 ? 300 : 0,
  };
  const { values, problems } = checkDraft(typed, book);
  return Object.keys(problems).length === 0 ? values : undefined;
}

/** Among the few newest, so that both phones often choose the same. */
function standing(book, n) {
  const open = book.entries.filter(({ reverses, reversedBy }) => !reverses && !reversedBy);
  return pick(open.slice(0, 6), n[8]);
}

/** Each has its weight, and returns the writes to make. */
export const ACTIONS = {
  enter: [
    5,
    (world, book, n) => {
      const payload = aDraft(world, book, n);
      return payload ? [{ type: 'book.enter', payload }] : [];
    },
  ],
  paste: [
    4,
    ({ messages }, book, n) => {
      const some = messages.slice(n[0] % messages.length).slice(0, 1 + (n[1] % 7));
      const readings = readPaste([...some, ...some.slice(0, n[2] % 2)].map(({ text }) => text).join('\n\n'));
      const accountOf = { mtn: ACCOUNTS.mtn, airtel: ACCOUNTS.airtel };
      const choices = new Proxy({}, { get: () => ({ fund: pick(book.funds, n[3]).id }) });
      const context = { book, accountOf, choices, claims: [], people: [], timeZone: 'Africa/Kampala' };
      return writesOf(planPaste(readings, context));
    },
  ],
  reverse: [
    2,
    (world, book, n) => {
      const payload = { id: world.nextId(), entry: standing(book, n)?.id, reason: pick(WORDS, n[0]) };
      return payload.entry ? [{ type: 'book.reverse', payload }] : [];
    },
  ],
  correct: [
    3,
    (world, book, n) => {
      const [entry, instead] = [standing(book, n)?.id, aDraft(world, book, n)];
      const payload = { id: world.nextId(), entry, reason: 'Mistyped', instead: { ...instead, fee: 0 } };
      return entry && instead ? [{ type: 'book.reverse', payload }] : [];
    },
  ],
  confirm: [
    2,
    (_, book, n, { officer }) => {
      const others = book.entries.filter(({ awaits, enteredBy }) => awaits && enteredBy !== officer.id);
      return others[0] ? [{ type: 'book.confirm', payload: { entry: pick(others, n[0]).id } }] : [];
    },
  ],
  close: [
    1,
    ({ days, today }, book, n) => {
      const month = days.map((day) => day.slice(0, 7)).find((one) => one > book.closedThrough);
      return n[0] % 2 && month < today.slice(0, 7) ? [{ type: 'book.close', payload: { month } }] : [];
    },
  ],
};
