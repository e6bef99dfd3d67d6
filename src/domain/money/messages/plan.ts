// What booking a paste will do. Each step settles the rows that it recognises, and leaves the rest `new`.
import { daysBetween } from '../../core/calendar';
import { readFields } from '../../core/fields';
import { checkDraft } from '../check-entry';
import { type BookEntry, DRAFT, type Draft, entriesOf } from '../entry';
import { firstOpenDay } from '../totals';
import { findBeforeOpening } from './before-opening';
import { groupBy } from './matching';
import { daysOf, draftOf, idOfPayment, isNewestFirst, joined } from './meaning';
import { proposePayers } from './payers';
import type { Settled } from './reading';
import { REFUND_DAYS, refundKeyOf, refundsFrom } from './refunds';
import { type PasteContext, type Row, STATES } from './row';

/** One for each ID, oldest first. */
function rowsOf(readings: Settled[], { book, accountOf, choices }: PasteContext): Row[] {
  const messages = readings.filter((reading) => reading.kind === 'money');
  const groups = [...groupBy(messages, ({ payment }) => idOfPayment(payment))].map(([id, group]) => {
    const payment = group.map((message) => message.payment).reduce(joined);
    const agree = group.every((message) => message.payment.amount === payment.amount);
    return { id, payment, agree, texts: [...new Set(group.map(({ text }) => text))] };
  });
  const payments = () => groups.map(({ payment }) => payment);
  if (isNewestFirst(payments())) groups.reverse();
  const days = daysOf(payments(), book.today);
  return groups.map(({ id, payment, agree, texts }, at): Row => {
    const { day = days[at] ?? book.today, fund, purpose, include } = choices[id] ?? {};
    const draft = draftOf(payment, accountOf[payment.operator], firstOpenDay(day, book.closedThrough), book.accounts);
    if (draft.type === 'out') Object.assign(draft, { fund: fund ?? draft.fund, purpose: purpose ?? draft.purpose });
    const usual = day < book.beganOn && !include ? 'beforeOpening' : 'new';
    const state = include === false ? 'leftOut' : agree ? usual : 'conflict';
    return { id, state, payment, texts, draft, entries: [], claims: [] };
  });
}

const isNear = (one: Draft, other: BookEntry): boolean =>
  Math.abs(daysBetween(one.day, other.day)) <= (one.moment && other.moment ? 1 : one.moment ? 3 : 7);

const stands = (entry: BookEntry): boolean => !entry.reverses && !entry.reversedBy;

/** The entry stays as it is. The server fills in its blanks from the message, and books any charge that it lacks. */
function addingTo(entry: BookEntry, { fee, tax, phone, moment, message, balance, balanceOf }: Draft): Draft {
  return { ...readFields(DRAFT, entry), fee, tax, phone, moment, message, balance, balanceOf };
}

function findBooked(rows: Row[], { book }: PasteContext): void {
  const byId = new Map(book.entries.map((entry) => [entry.id, entry]));
  const byMessage = groupBy(book.entries, ({ message }) => message);
  for (const row of rows) {
    const { id, draft } = row;
    const entry = byId.get(id) ?? byMessage.get(id)?.find((one) => one.balance && one.amount === draft.amount);
    if (!entry || row.state === 'leftOut') continue;
    const lacksCharge = entriesOf({ ...draft, id: entry.id }).some((one) => !byId.has(one.id));
    const lacksPhone = !entry.phone && draft.phone !== '' && entry.party === draft.party;
    const adds =
      row.state === 'new' && !entry.reverses && (lacksCharge || ((lacksPhone || !entry.balance) && stands(entry)));
    row.entry = entry;
    row.state = entry.amount === draft.amount ? (adds ? 'adds' : 'booked') : 'conflict';
    if (row.state === 'adds') row.draft = addingTo(entry, draft);
  }
}

/** A move between two networks has a message and an ID on each. The sender's is preferred, since it has the fee. */
function findOtherHalves(rows: Row[], { book, choices }: PasteContext): void {
  const isOwnNumber = (id: string): boolean => book.accounts.some((one) => one.id === id && one.number !== '');
  const isSender = ({ draft }: Row): boolean => draft.type === 'transfer' && draft.balanceOf === draft.account;
  const ids = new Set(book.entries.map(({ id }) => id));
  const moves = book.entries.filter((entry) => entry.type === 'transfer' && entry.balanceOf && stands(entry));
  const open = rows.filter(({ state }) => state === 'new');
  for (const row of [...open.filter(isSender), ...open.filter((one) => !isSender(one))]) {
    const { draft, payment } = row;
    const hasNoPayer = draft.type === 'in' && payment.action === 'deposited';
    if (!hasNoPayer && !(isOwnNumber(draft.account) && isOwnNumber(draft.toAccount))) continue;
    const fits = (move: BookEntry): boolean =>
      move.amount === draft.amount &&
      move.balanceOf !== draft.balanceOf &&
      isNear(draft, move) &&
      (hasNoPayer
        ? move.toAccount === draft.account && isOwnNumber(move.account)
        : move.account === draft.account && move.toAccount === draft.toAccount);
    const entry = choices[row.id]?.entry === '' ? undefined : moves.find(fits);
    if (!entry) {
      if (isSender(row)) moves.push(...entriesOf(draft).slice(0, 1));
      continue;
    }
    moves.splice(moves.indexOf(entry), 1);
    const lacksFee = entriesOf({ ...draft, id: entry.id }).some(({ id }, at) => at > 0 && !ids.has(id));
    Object.assign(row, { entry, state: 'otherHalf' }, lacksFee && { state: 'adds', draft: addingTo(entry, draft) });
  }
}

/** The book does not know the number that a refund went to, so the treasurer is asked. */
function findRefunds(rows: Row[], { book, choices }: PasteContext): void {
  const sent = rows.filter(
    ({ state, draft, payment }) => state === 'new' && draft.type === 'out' && payment.action === 'sent',
  );
  const takenBy = new Map(sent.map(({ id }) => [choices[id]?.entry, id]));
  for (const [account, own] of groupBy(sent, ({ draft }) => draft.account)) {
    const refunds = groupBy(refundsFrom(account, book.entries), ({ amount }) => amount);
    for (const row of own) {
      const { draft } = row;
      const fitting = (refunds.get(draft.amount) ?? [])
        .map(({ entry }) => entry)
        .filter((entry) => (takenBy.get(entry.id) ?? row.id) === row.id);
      row.entry = fitting.find(
        ({ balance, moment, phone }) =>
          balance === draft.balance && moment === draft.moment && (!phone || phone === draft.phone),
      );
      if (row.entry) {
        takenBy.set(row.entry.id, row.id);
        row.state = 'booked';
        continue;
      }
      row.entries = fitting.filter(
        (entry) => !entry.balance && Math.abs(daysBetween(draft.day, entry.day)) <= REFUND_DAYS,
      );
      const chosen = choices[row.id]?.entry;
      row.entry = row.entries.find(({ id }) => id === chosen);
      if (row.entry) {
        // Its charges get the refund's mark, so that they count towards the same balance.
        row.draft = { ...addingTo(row.entry, draft), message: refundKeyOf(row.entry) };
        row.state = 'adds';
      } else if (row.entries.length > 0 && chosen !== '') row.state = 'maybeRefund';
    }
  }
}

function findTypedByHand(rows: Row[], { book, choices }: PasteContext): void {
  const typed = groupBy(
    book.entries.filter((entry) => !entry.message && stands(entry)),
    ({ amount }) => amount,
  );
  const open = rows.filter(({ state, payment }) => state === 'new' && payment.action !== 'reversed');
  const takenBy = new Map(open.map(({ id }) => [choices[id]?.entry, id]));
  for (const row of open) {
    const { draft } = row;
    row.entries = (typed.get(draft.amount) ?? []).filter(
      (entry) =>
        (takenBy.get(entry.id) ?? row.id) === row.id &&
        (['type', 'account', 'toAccount'] as const).every((field) => entry[field] === draft[field]) &&
        (!entry.phone || !draft.phone || entry.phone === draft.phone) &&
        isNear(draft, entry),
    );
    const chosen = choices[row.id]?.entry;
    row.entry = row.entries.find(({ id }) => id === chosen);
    if (row.entry) Object.assign(row, { state: 'adds', draft: addingTo(row.entry, draft) });
    else if (row.entries.length > 0 && chosen !== '') row.state = 'maybeTyped';
  }
}

/** The reversal's ID may not be the payment's, so that is otherwise looked for by its payer and amount. */
function findReversed(rows: Row[], { book, choices }: PasteContext): void {
  const reversals = rows.filter(({ state, payment }) => state === 'new' && payment.action === 'reversed');
  if (reversals.length === 0) return;
  const coming = rows.flatMap(({ state, draft }) => (state === 'new' ? entriesOf(draft).slice(0, 1) : []));
  const standing = groupBy([...book.entries.filter(stands), ...coming], ({ amount }) => amount);
  const taken = new Set<string>();
  for (const row of reversals) {
    const { draft, payment } = row;
    const sameId = idOfPayment({ ...payment, action: 'received' });
    const wasOurs = book.accounts.some(({ id, number }) => id === draft.account && number === draft.phone);
    const fitting = (standing.get(draft.amount) ?? []).filter(
      (entry) =>
        !taken.has(entry.id) &&
        entry.id !== row.id &&
        entry.account === draft.account &&
        (entry.moment || entry.day) <= draft.moment &&
        (wasOurs ? entry.type === 'out' : entry.type === 'in' && (!entry.phone || entry.phone === draft.phone)),
    );
    const exact = fitting.filter(({ message }) => message === sameId);
    row.entries = exact.length > 0 ? exact : fitting;
    const chosen = choices[row.id]?.entry;
    const isPlain = row.entries.length === 1 && (exact.length > 0 || row.entries[0]?.phone === draft.phone);
    row.entry = row.entries.find(({ id }) => id === chosen || (isPlain && chosen === undefined));
    if (row.entry) taken.add(row.entry.id);
    // Money that came back to us is no expense.
    row.state = row.entry ? 'reverses' : chosen === '' && !wasOurs ? 'new' : 'whichReversed';
  }
}

function findInvalid(rows: Row[], { book }: PasteContext): void {
  for (const row of rows) {
    if (row.state !== 'new' && row.state !== 'adds') continue;
    // An entry that is there already may be in a closed month.
    const draft = row.state === 'adds' ? { ...row.draft, day: book.today } : row.draft;
    [row.problem] = Object.values(checkDraft(draft, book).problems);
    if (row.problem) row.state = 'invalid';
  }
}

export function planPaste(readings: Settled[], context: PasteContext): Row[] {
  const rows = rowsOf(readings, context);
  for (const step of [
    findBooked,
    findBeforeOpening,
    findOtherHalves,
    findRefunds,
    findTypedByHand,
    proposePayers,
    findInvalid,
    findReversed,
  ])
    step(rows, context);
  return rows;
}

type PasteWrite =
  | { type: 'book.enter'; payload: Draft }
  | { type: 'book.reverse'; payload: { id: string; entry: string; reason: string } };

/** Reversals go last, since one can name an entry of the same paste. */
export function writesOf(rows: Row[]): PasteWrite[] {
  const ready = rows.filter(({ state }) => STATES[state] === 'ready');
  return [
    ...ready.flatMap(({ state, draft }): PasteWrite[] =>
      state === 'reverses' ? [] : [{ type: 'book.enter', payload: draft }],
    ),
    ...ready.flatMap(({ id, state, entry, draft }): PasteWrite[] =>
      state === 'reverses' && entry
        ? [{ type: 'book.reverse', payload: { id, entry: entry.id, reason: draft.purpose } }]
        : [],
    ),
  ];
}
