// What one payment is in the book, before the book's other entries are looked at.
import type { Day } from '../../core/calendar';
import { LIMITS } from '../../core/limits';
import { DRAFT, type Draft, messageEntryId } from '../entry';
import { ACCOUNTS, type Account, type AccountType, FUNDS } from '../setup';
import { follows, type Payment } from './reading';

/** Airtel words money from an MTN number as a deposit by MTN. No cash went anywhere. */
const FROM_MTN = /^MTN MOBILE MONEY/i;

export const idOfPayment = ({ operator, id, action }: Payment): string =>
  messageEntryId(operator, id, action === 'reversed');

export const usualAccount = (accounts: Account[], type: AccountType): string =>
  accounts.find((account) => account.type === type && !account.retired)?.id ?? ACCOUNTS[type];

const cutTo = (most: number, text: string): string =>
  text.length <= most ? text : Array.from(text).slice(0, most).join('').trim();

/** `account` is the one whose phone got the message. */
export function draftOf(payment: Payment, account: string, day: Day, accounts: Account[]): Draft {
  const { action, amount, fee, tax, moment, name, phone, reason } = payment;
  const id = idOfPayment(payment);
  const said: Draft = {
    ...DRAFT,
    ...{ id, day, account, amount, fee, tax, moment, phone, message: id },
    fund: FUNDS.general,
    party: cutTo(LIMITS.name, name),
    purpose: cutTo(LIMITS.title, reason),
    balance: String(payment.balance),
    balanceOf: account,
  };
  const move = (from: string, to: string): Draft => ({
    ...said,
    type: 'transfer',
    fund: '',
    account: from,
    toAccount: to,
  });
  const expense = (purpose: string): Draft => ({ ...said, type: 'out', party: said.party || phone, purpose });
  const own = accounts.find((other) => phone && other.number === phone && other.id !== account)?.id;
  switch (action) {
    case 'received':
      return own ? move(own, account) : said;
    case 'sent':
      return own ? move(account, own) : expense(said.purpose || 'Paid by mobile money');
    case 'sentToBank':
      return move(account, usualAccount(accounts, 'bank'));
    case 'withdrawn':
      return { ...move(account, ACCOUNTS.cash), party: '' };
    case 'deposited':
      return FROM_MTN.test(name) ? { ...said, party: '' } : move(ACCOUNTS.cash, account);
    case 'reversed':
      return expense('Reversed by the operator');
  }
}

/** A merchant's two messages each give a part. */
export function joined(one: Payment, other: Payment): Payment {
  return {
    ...one,
    fee: one.fee || other.fee,
    moment: one.moment || other.moment,
    phone: one.phone || other.phone,
    reason: one.reason || other.reason,
  };
}

/** Messages can be copied either way round. Their times say which, or failing those their balances. */
export function isNewestFirst(payments: Payment[]): boolean {
  const last: Partial<Record<string, Payment>> = {};
  let backwards = 0;
  for (const payment of payments) {
    const above = last[payment.operator];
    if (above?.moment && payment.moment)
      backwards += Number(above.moment > payment.moment) - Number(above.moment < payment.moment);
    else if (above) backwards += Number(follows(above, payment)) - Number(follows(payment, above));
    last[payment.operator] = payment;
  }
  return backwards > 0;
}

/** For payments that are oldest first. One with no date takes that of its operator's next message, or else today. */
export function daysOf(payments: Payment[], today: Day): Day[] {
  const next = { mtn: today, airtel: today };
  const days = [...payments].reverse().map(({ operator, moment }) => {
    if (moment) next[operator] = moment.slice(0, 10);
    return next[operator];
  });
  return days.reverse();
}

/** For a message that is entered by hand, so that the same text is known when it is pasted again. */
export function idOfText(text: string): string {
  const squeezed = text.replace(/\s/g, '');
  const hashes = [31, 16_777_619].map((factor) => {
    let hash = 0;
    for (let at = 0; at < squeezed.length; at++) hash = (Math.imul(hash, factor) + squeezed.charCodeAt(at)) >>> 0;
    return hash.toString(36).padStart(7, '0');
  });
  return `u${hashes.join('')}`;
}
