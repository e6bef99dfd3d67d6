// A message with no date, or from the day of the opening balance, may be older than that balance. Its own balance tells.
import { totalsOf } from '../totals';
import { groupBy } from './matching';
import { balanceBefore, isSameBalance } from './reading';
import type { PasteContext, Row } from './row';

/** How many of an account's `rows`, which are oldest first, lead up to its opening balance. */
function countLeadingUp(rows: Row[], account: string, { entries, months, beganOn }: PasteContext['book']): number {
  const lines = months.flatMap((month) => month.lines);
  const { opening, moneyIn, moneyOut, moved, balance } = totalsOf(lines, 'account', account);
  const openedOn = entries.find((entry) => entry.type === 'opening' && entry.account === account)?.day ?? beganOn;
  const stated = entries.flatMap((entry) => (entry.balanceOf === account ? [Number(entry.balance)] : []));
  const reached = [opening, balance, ...stated];
  const isSince = ({ payment, entry }: Row): boolean => {
    const day = payment.moment.slice(0, 10);
    if (day && day !== openedOn) return day > openedOn;
    return entry !== undefined || reached.some((one) => isSameBalance(one, balanceBefore(payment)));
  };
  const firstSince = rows.findIndex(isSince);
  const early = firstSince < 0 ? rows : rows.slice(0, firstSince);
  const count = early.findLastIndex(({ payment }) => isSameBalance(payment.balance, opening)) + 1;
  // An account in use can come back to the same round sum, so there the paste has to go on from it.
  const isUnused = moneyIn === 0 && moneyOut === 0 && moved === 0;
  const next = rows[count]?.payment;
  return isUnused || (next && isSameBalance(balanceBefore(next), opening)) ? count : 0;
}

export function findBeforeOpening(rows: Row[], { book, accountOf, choices }: PasteContext): void {
  for (const [account, own] of groupBy(rows, ({ payment }) => accountOf[payment.operator])) {
    for (const row of own.slice(0, countLeadingUp(own, account, book)))
      if (row.state === 'new' && !choices[row.id]?.include) row.state = 'beforeOpening';
  }
}
