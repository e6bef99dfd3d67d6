import type { Day } from '../core/calendar';
import { type Checked, checked, dayProblem, oneLine, required, tooLong } from '../core/checks';
import { isId } from '../core/ids';
import { LIMITS } from '../core/limits';
import { amountProblem } from '../core/money';
import { phoneProblem, tidyPhone } from '../core/phone';
import { type Draft, ENTRY_TYPES, PAYER } from './entry';
import { FUNDS } from './setup';
import { formatMonth, monthOf } from './totals';

/** What a draft is checked against. */
export interface BookState {
  today: Day;
  /** The last closed month, as `2027-03`, or ''. */
  closedThrough: string;
  has(what: 'account' | 'fund' | 'semester', id: string): boolean;
}

const ZAKAT_APART = 'Zakat is kept apart. Nothing can be moved between it and another fund.';

function entryDayProblem(day: Day, { today, closedThrough }: BookState): string | undefined {
  const problem = dayProblem('Day', day);
  if (problem) return problem;
  if (day > today) return 'This day has not come yet.';
  if (monthOf(day) > closedThrough) return undefined;
  return `The book is closed up to the end of ${formatMonth(closedThrough)}. Choose a later day.`;
}

/** Without the fields that its type does not have. */
function tidy(typed: Draft): Draft {
  const { type } = typed;
  const fund = type === 'transfer' ? '' : typed.fund;
  return {
    ...typed,
    account: type === 'allocation' ? '' : typed.account,
    fund,
    toAccount: type === 'transfer' ? typed.toAccount : '',
    toFund: type === 'allocation' ? typed.toFund : '',
    party: oneLine(typed.party),
    phone: tidyPhone(typed.phone),
    purpose: oneLine(typed.purpose),
    ...(type !== 'in' && PAYER),
    ...(fund !== FUNDS.dues && { semester: '' }),
  };
}

export function checkDraft(typed: Draft, book: BookState): Checked<Draft> {
  const draft = tidy(typed);
  const { type, account, fund, toAccount, toFund, semester } = draft;
  const unknown = (what: 'account' | 'fund', id: string) =>
    book.has(what, id) ? undefined : `Choose ${what === 'fund' ? 'a fund' : 'an account'} of the book.`;
  const [moves, allots] = [type === 'transfer', type === 'allocation'];
  const forExpense = type === 'out' ? required : tooLong;
  const hasCharges = draft.fee !== 0 || draft.tax !== 0;
  const wantsSemester = semester !== '' || (fund === FUNDS.dues && draft.userId !== '');
  return checked(draft, {
    id: isId(draft.id) ? undefined : 'An entry’s id is 15 lower-case letters or digits.',
    type: Object.keys(ENTRY_TYPES).includes(type) ? undefined : 'This is not a type of entry.',
    amount: amountProblem('Amount', draft.amount, type === 'opening' ? 0 : 1),
    day: entryDayProblem(draft.day, book),
    account: allots ? undefined : unknown('account', account),
    fund: moves ? undefined : allots && fund === FUNDS.zakat ? ZAKAT_APART : unknown('fund', fund),
    toAccount: !moves ? '' : toAccount === account ? 'Choose two different accounts.' : unknown('account', toAccount),
    toFund: !allots
      ? undefined
      : toFund === FUNDS.zakat
        ? ZAKAT_APART
        : toFund === fund
          ? 'Choose two different funds.'
          : unknown('fund', toFund),
    party: forExpense(type === 'out' ? 'Payee' : 'Name', draft.party, LIMITS.name),
    purpose: forExpense('Purpose', draft.purpose, LIMITS.title),
    phone: draft.phone && phoneProblem(draft.phone),
    semester: wantsSemester && !book.has('semester', semester) ? 'Choose the semester that these dues are for.' : '',
    fee: allots && hasCharges ? 'A move between funds has no fee or tax.' : amountProblem('Fee', draft.fee, 0),
    tax: amountProblem('Tax', draft.tax, 0),
    message: !draft.message || isId(draft.message) ? undefined : 'This is not the id of a message.',
    moment: /^(\d{4}-\d\d-\d\d \d\d:\d\d(:\d\d)?)?$/.test(draft.moment) ? undefined : 'This is not a day and time.',
    balance: /^(\d{1,12}(\.\d{1,4})?)?$/.test(draft.balance) ? undefined : 'This is not a balance.',
    balanceOf: ['', account, toAccount].includes(draft.balanceOf) ? '' : 'The balance is of another account.',
  });
}

export function checkReason(typed: { reason: string }): Checked<{ reason: string }> {
  const reason = oneLine(typed.reason);
  return checked({ reason }, { reason: required('Reason', reason, LIMITS.title) });
}
