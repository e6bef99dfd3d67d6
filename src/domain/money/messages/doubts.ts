// A payer can end their reason with an imitation of the message's ending, and go on with a second message. That is the
// same text as two real messages. But the payer does not know the balance, so balances that add up prove a cut.
import type { Network } from '../setup';
import type { Candidate } from './candidates';
import { BLANK, mayBeMoney, type Piece } from './pieces';
import { balanceBefore, follows, isSameBalance, type Payment } from './reading';

/** Balances that each operator's messages may go on from. */
export type KnownBalances = Partial<Record<Network, number[]>>;

/** The pieces from `first` to `last` may be one message. */
export interface Doubt {
  first: number;
  last: number;
  asOne?: Candidate | undefined;
}

/** How many pieces away a neighbouring payment is looked for. */
const NEARBY = 40;

const isTwin = (one: Payment, other: Payment): boolean => one.id === other.id && one.amount === other.amount;
const isLater = (one: Payment, other: Payment): boolean => other.moment !== '' && one.moment > other.moment;
const areLinked = (one: Payment, other: Payment | undefined): boolean =>
  other !== undefined && (follows(one, other) || follows(other, one));

function isChain(payments: Payment[]): boolean {
  const all = (linked: (one: Payment, next: Payment) => boolean): boolean =>
    payments
      .slice(1)
      .every((next, at) => isTwin(payments[at] as Payment, next) || linked(payments[at] as Payment, next));
  return all(follows) || all((one, next) => follows(next, one));
}

export function findDoubts(paste: string, pieces: Piece[], known: KnownBalances): Doubt[] {
  // Of a merchant's two messages only one gives the fee, which the other's balance needs too.
  const fees = new Map(pieces.flatMap(({ payment }) => (payment?.fee ? [[payment.id, payment.fee]] : [])));
  const payments = pieces.map(
    ({ payment }) => payment && { ...payment, fee: payment.fee || (fees.get(payment.id) ?? 0) },
  );
  const doubted = new Set<number>();

  function neighbour(from: number, step: 1 | -1, { operator, id }: Payment): Payment | undefined {
    for (let at = from + step; Math.abs(at - from) <= NEARBY; at += step) {
      const payment = payments[at];
      if (payment?.operator === operator && payment.id !== id && !doubted.has(at)) return payment;
    }
    return undefined;
  }
  const goesOnFromBook = (payment: Payment): boolean =>
    known[payment.operator]?.some((balance) => isSameBalance(balance, balanceBefore(payment))) ?? false;

  function isCutRight(first: number, last: number, whole: Candidate): boolean {
    const inside = payments.slice(first, last + 1).filter((payment) => payment !== undefined);
    const [opening, merged] = [inside[0], whole.payment];
    const hasBlankLine = paste.slice(pieces[first]?.start, whole.end).includes(BLANK);
    if (!merged) {
      if (!opening || hasBlankLine) return true;
      const outside = [neighbour(first, -1, opening), neighbour(last, 1, opening)];
      return goesOnFromBook(opening) || inside.some((one) => outside.some((other) => areLinked(one, other)));
    }
    const own = inside.filter(({ operator }) => operator === merged.operator);
    const [before, after] = [neighbour(first, -1, own[0] ?? merged), neighbour(last, 1, own.at(-1) ?? merged)];
    const goesOn = (payment: Payment): boolean =>
      goesOnFromBook(payment) ||
      [before, after].some((other) => other && !isLater(other, payment) && follows(payment, other));

    const endsAreRead = payments[first] && payments[last]?.operator === merged.operator;
    if (endsAreRead && isChain(own)) return !goesOn(merged) || own.some(goesOn);
    if (own[0] && areLinked(own[0], before) && !areLinked(merged, before)) return true;
    if (payments[first] && goesOnFromBook(payments[first]) && !goesOnFromBook(merged)) return true;
    // A reason is typed on one line, so a blank line ends a message unless the balances say otherwise.
    return hasBlankLine && !goesOn(merged);
  }

  /** A message in the middle of a line of some unknown wording may be that wording's reason. */
  function isQuoted(at: number): boolean {
    const [previous, piece, payment] = [pieces[at - 1], pieces[at], payments[at]];
    if (!previous || !piece || !payment || previous.payment || previous.why) return false;
    const text = paste.slice(previous.start, piece.start);
    if (/[\n\r]$/.test(text) || !mayBeMoney(text)) return false;
    return !goesOnFromBook(payment) && !areLinked(payment, neighbour(at, -1, payment));
  }

  const doubts: Doubt[] = [];
  function doubt(first: number, last: number, asOne?: Candidate): void {
    for (let at = first; at <= last; at++) doubted.add(at);
    const open = doubts.at(-1);
    if (!open || open.last < first) doubts.push({ first, last, asOne });
    else if (last > open.last) Object.assign(open, { last, asOne: open.first === first ? asOne : undefined });
  }
  pieces.forEach(({ longer }, first) => {
    if (isQuoted(first)) doubt(first - 1, first);
    let last = first;
    for (const whole of longer) {
      while ((pieces[last + 1]?.start ?? whole.end) < whole.end) last++;
      if (!isCutRight(first, last, whole)) doubt(first, last, whole);
    }
  });
  return doubts;
}
