import { ACCOUNT, checkAccount, checkFund, checkSemester, FUND, SEMESTER } from '@/domain/money/setup';
import { checkedWith } from '../core/records/invariants';
import type { ServerPart } from '../core/server-part';
import { dismissClaim, makeClaim, withdrawClaim } from './claims';
import { closeMonth } from './close';
import { enter } from './enter';
import { accountKeepsItsType, fundKeepsItsTotals, fundKeepsItsType } from './guards';
import { confirm, namePayer } from './marks';
import { forgetPayer, mergePayers } from './people';
import { reverse } from './reverse';

export { auditWaiver } from './audit-waivers';
export { listDues } from './dues';
export { refuseSecondWaiver } from './guards';
export { listPayers } from './people';

export const server: ServerPart<'money'> = {
  writes: {
    'book.enter': enter,
    'book.reverse': reverse,
    'book.name': namePayer,
    'book.confirm': confirm,
    'book.close': closeMonth,
    'claim.make': makeClaim,
    'claim.withdraw': withdrawClaim,
    'claim.dismiss': dismissClaim,
  },
  invariants: {
    bookAccounts: [checkedWith(ACCOUNT, checkAccount), accountKeepsItsType],
    bookFunds: [fundKeepsItsType, checkedWith(FUND, checkFund), fundKeepsItsTotals],
    duesSemesters: [checkedWith(SEMESTER, checkSemester)],
  },
  forgetMember: forgetPayer,
  prepareMerge: mergePayers,
};
