// How a book begins: what each account holds, and how much of the whole belongs to each fund.
import type { Problems } from '../core/checks';
import { formatMoney, readAmount } from '../core/money';
import { type BookState, checkDraft } from './check-entry';
import { DRAFT, type Draft } from './entry';
import { ACCOUNTS, FUNDS } from './setup';

/** `day`, and an amount under the id of each account, and of each fund but the general one. A blank is nothing. */
export type TypedOpening = Record<string, string>;

interface NewBook extends BookState {
  accounts: { id: string }[];
  funds: { id: string }[];
}

/** The id comes from the account and the fund, so the same balances from two phones are not counted twice. */
function openingOf(day: string, account: string, fund: string, amount: number): Draft {
  return { ...DRAFT, id: `o${account.slice(-7)}${fund.slice(-7)}`, type: 'opening', day, account, fund, amount };
}

/** `general` is what is left for that fund. The `drafts` count only if there are no `problems`. */
export function readOpening(typed: TypedOpening, book: NewBook) {
  const day = typed.day ?? '';
  const nothing = openingOf(day, ACCOUNTS.cash, FUNDS.general, 0);
  const problems: Problems<TypedOpening> = { ...checkDraft(nothing, book).problems };
  function read({ id }: { id: string }): { id: string; left: number } {
    const { amount, problem } = readAmount('Amount', typed[id]?.trim() || '0', 0);
    if (problem) problems[id] = problem;
    return { id, left: problem ? 0 : amount };
  }
  const accounts = book.accounts.map(read);
  const funds = book.funds.filter(({ id }) => id !== FUNDS.general).map(read);
  const total = accounts.reduce((sum, { left }) => sum + left, 0);
  const general = funds.reduce((rest, { left }) => rest - left, total);
  for (const { id, left } of general < 0 ? funds : [])
    if (left > 0) problems[id] = `The funds add up to ${formatMoney(-general)} more than the accounts hold.`;

  // An entry names both, but no balance depends on which account is said to hold which fund.
  const drafts: Draft[] = [];
  for (const fund of [...funds, { id: FUNDS.general, left: general }]) {
    for (const account of accounts) {
      const amount = Math.min(fund.left, account.left);
      if (amount <= 0) continue;
      drafts.push(openingOf(day, account.id, fund.id, amount));
      fund.left -= amount;
      account.left -= amount;
    }
  }
  return { drafts: drafts.length > 0 ? drafts : [nothing], total, general, problems };
}
