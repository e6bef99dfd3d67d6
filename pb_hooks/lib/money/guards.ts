// What holds for PocketBase's own API, and so for its dashboard.
import { ACCOUNTS, FUND_TOTALS, FUNDS } from '@/domain/money/setup';
import type { Invariant } from '../core/records/invariants';
import { recordOf, rejectProblems, setValues, valuesOf } from '../core/support/records';

const TYPE_STAYS = 'This cannot be changed, since entries rest on it.';

export const accountKeepsItsType: Invariant<'bookAccounts'> = (account) => {
  if (account.isNew()) return;
  if (account.getString('type') !== account.original().getString('type')) rejectProblems({ type: TYPE_STAYS });
  if (account.id === ACCOUNTS.cash && account.getBool('retired'))
    rejectProblems({ retired: 'The cash box stays, since withdrawals go into it.' });
};

export const fundKeepsItsType: Invariant<'bookFunds'> = (fund) => {
  const type = fund.isNew() ? 'appeal' : fund.original().getString('type');
  if (fund.getString('type') !== type)
    rejectProblems({ type: fund.isNew() ? 'A new fund must be an appeal.' : TYPE_STAYS });
  if (fund.id === FUNDS.zakat && fund.getString('name') !== fund.original().getString('name'))
    rejectProblems({ name: 'Zakat keeps its name, so that it is not taken for another fund.' });
};

/** Only entries change a fund's totals, so any that a client sends are ignored. */
export const fundKeepsItsTotals: Invariant<'bookFunds'> = (fund) =>
  setValues(fund, fund.isNew() ? FUND_TOTALS : valuesOf(fund.original(), FUND_TOTALS));

/** The unique index would refuse it too, but with a message that a treasurer could not follow. */
export function refuseSecondWaiver(e: core.RecordRequestEvent): void {
  const waiver = valuesOf(recordOf(e, 'duesWaivers'), { userId: '', semester: '' });
  if (e.app.countRecords('duesWaivers', $dbx.hashExp(waiver)) > 0)
    rejectProblems({ userId: 'Their dues for that semester are waived already.' });
  e.next();
}
