// Compares the balance that each message stated with the book. Other entries have only a day, and some messages not
// even that, so both are placed where the balances say that they belong.
import type { Day } from '../../core/calendar';
import { type BookEntry, signedAmount } from '../entry';
import { type BookMonth, monthOf, totalsOf } from '../totals';
import { groupBy } from './matching';
import { isSameBalance } from './reading';
import { refundKeyOf } from './refunds';

export interface Gap {
  /** The messages on either side. There is no `after` if the gap is before the first that the phone has. */
  after: BookEntry | undefined;
  before: BookEntry;
  /** How much more the operator has than the book. Negative if money went out. */
  amount: number;
}

/** A message, with the balance before and after it. */
interface Step {
  entry: BookEntry;
  from: number;
  to: number;
}

/** An entry with no balance, which happened on one of these days. */
interface Loose {
  change: number;
  first: Day;
  last: Day;
}

const NO_END = '9999';
/** Every combination of this many entries is tried against a difference. */
const MOST_COMBINED = 10;

const isOperatorsReversal = ({ id, reverses }: BookEntry): boolean => reverses !== '' && /^r[ma]\d{13}$/.test(id);

function changeTo(account: string, entry: BookEntry): number {
  const arrives = entry.toAccount === account || entry.type === 'in' || entry.type === 'opening';
  return arrives ? signedAmount(entry) : -signedAmount(entry);
}

const sum = (numbers: number[]): number => numbers.reduce((total, one) => total + one, 0);

/** The account's entries in the latest months of which the phone has them all. */
function recentEntries(account: string, entries: BookEntry[], months: BookMonth[]): BookEntry[] {
  const own = entries.filter((entry) => entry.account === account || entry.toAccount === account);
  const byMonth = groupBy(own, ({ day }) => monthOf(day));
  const isWhole = ({ month, lines }: BookMonth): boolean =>
    sum(byMonth.get(month)?.map((entry) => changeTo(account, entry)) ?? []) ===
    totalsOf(lines, 'account', account).balance;
  const lastPartial = months.filter((month) => !isWhole(month)).at(-1)?.month ?? '';
  return own.filter(({ day, type }) => monthOf(day) > lastPartial && type !== 'opening');
}

function stepsAndLoose(account: string, entries: BookEntry[]): [Step[], Loose[]] {
  const [steps, loose]: [Step[], Loose[]] = [[], []];
  // A message's entry, charges and corrections are one step. So are an entry that was typed by hand and its reversal.
  const keyOf = (entry: BookEntry): string =>
    isOperatorsReversal(entry) ? entry.id : refundKeyOf(entry) || entry.message || entry.reverses || entry.id;
  for (const group of groupBy(entries, keyOf).values()) {
    const change = sum(group.map((entry) => changeTo(account, entry)));
    const stated = group.find(({ balance, balanceOf }) => balance && balanceOf === account);
    const [{ day, message, moment }] = group as [BookEntry];
    if (stated) steps.push({ entry: stated, from: Number(stated.balance) - change, to: Number(stated.balance) });
    // The book dates a reversal as the payment, but the operator made it later.
    else if (group.some(isOperatorsReversal)) loose.push({ change, first: day, last: NO_END });
    else if (change) loose.push({ change, first: message && !moment ? '' : day, last: day });
  }
  return [steps, loose];
}

const dayOf = ({ entry }: Step): Day => entry.moment.slice(0, 10) || entry.day;

/** By time, except that a message with no time of its own goes where its balance fits. */
function inOrder(steps: Step[], opening: number): Step[] {
  const keyOf = ({ entry }: Step): string => `${entry.moment || `${entry.day} ~`} ${entry.created}`;
  const sorted = [...steps].sort((one, other) => (keyOf(one) < keyOf(other) ? -1 : 1));
  const left = new Set(sorted);
  const index = {
    from: groupBy(sorted, ({ from }) => Math.floor(from)),
    to: groupBy(sorted, ({ to }) => Math.floor(to)),
  };
  const chain: Step[] = [];
  for (const due of sorted) {
    const mayOvertake = (step: Step): boolean =>
      left.has(step) && (!step.entry.moment || !due.entry.moment || step.entry.moment <= due.entry.moment);
    const find = (side: 'from' | 'to', balance: number) => index[side].get(Math.floor(balance))?.find(mayOvertake);
    while (left.has(due)) {
      const next = find('from', chain.at(-1)?.to ?? opening);
      const run = [next ?? due];
      left.delete(next ?? due);
      // After a gap, the run that leads up to this message comes first.
      for (let earlier = next ? undefined : find('to', due.from); earlier; earlier = find('to', earlier.from)) {
        left.delete(earlier);
        run.push(earlier);
      }
      chain.push(...run.reverse());
    }
  }
  return chain;
}

function combinationFor(amount: number, loose: Loose[]): Loose[] {
  const fits = (some: Loose[]): boolean => isSameBalance(sum(some.map(({ change }) => change)), amount);
  const single = loose.find((one) => fits([one]));
  if (single || fits(loose)) return single ? [single] : loose;
  const few = loose.slice(0, MOST_COMBINED);
  for (let picked = 3; picked < 2 ** few.length; picked++) {
    const some = few.filter((_, at) => picked & (1 << at));
    if (fits(some)) return some;
  }
  return [];
}

/** The gaps since the last message with which the book agreed, oldest first. `months` are oldest first too. */
export function findGaps(account: string, book: { entries: BookEntry[]; months: BookMonth[] }): Gap[] {
  const entries = recentEntries(account, book.entries, book.months);
  const { balance } = totalsOf(
    book.months.flatMap(({ lines }) => lines),
    'account',
    account,
  );
  const opening = balance - sum(entries.map((entry) => changeTo(account, entry)));
  const [steps, loose] = stepsAndLoose(account, entries);
  const spans = inOrder(steps, opening).map((step, at, chain) => {
    const earlier = chain[at - 1];
    // An undated message may be days older than the day that it was booked on.
    const days = { first: earlier?.entry.moment ? dayOf(earlier) : '', last: dayOf(step) };
    return { after: earlier?.entry, before: step.entry, amount: step.from - (earlier?.to ?? opening), ...days };
  });
  type Span = (typeof spans)[number];
  const isOpen = ({ amount }: Span): boolean => !isSameBalance(amount, 0);
  const mayBeIn = (span: Span, one: Loose): boolean => one.first <= span.last && one.last >= span.first;
  const unplaced = new Set(loose);
  function place(one: Loose, span: Span): void {
    span.amount -= one.change;
    unplaced.delete(one);
  }

  for (const span of spans.filter(isOpen)) {
    const near = [...unplaced].filter((one) => mayBeIn(span, one));
    for (const one of combinationFor(span.amount, near)) place(one, span);
  }
  for (const one of unplaced) {
    const mayBeLater = one.last >= (spans.at(-1)?.last ?? '');
    const possible = mayBeLater ? [] : spans.filter((span) => mayBeIn(span, one));
    const span = possible.find(isOpen) ?? possible.at(-1);
    if (span) place(one, span);
  }

  let [gaps, total]: [Gap[], number] = [[], 0];
  for (const span of spans.filter(isOpen)) {
    total += span.amount;
    if (isSameBalance(total, 0)) gaps = [];
    else gaps.push({ after: span.after, before: span.before, amount: Math.round(span.amount) });
  }
  return gaps;
}
