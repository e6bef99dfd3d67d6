// What the treasurer sets up: accounts, funds and the semesters for which dues are owed.
import type { Day } from '../core/calendar';
import { type Checked, checked, dayProblem, oneLine, paragraphs, required, tooLong } from '../core/checks';
import { LIMITS } from '../core/limits';
import { amountProblem } from '../core/money';
import { phoneProblem, tidyPhone } from '../core/phone';

export const ACCOUNT_TYPES = { cash: 'Cash', mtn: 'MTN', airtel: 'Airtel', bank: 'Bank' };
export type AccountType = keyof typeof ACCOUNT_TYPES;
export type Network = 'mtn' | 'airtel';
export type FundType = 'general' | 'dues' | 'zakat' | 'appeal';

/** The ids of the accounts and funds that every book starts with. */
export const ACCOUNTS = {
  cash: 'accountcash0000',
  mtn: 'accountmtn00000',
  airtel: 'accountairtel00',
  bank: 'accountbank0000',
} satisfies Record<AccountType, string>;
export const FUNDS = { general: 'fundgeneral0000', dues: 'funddues0000000', zakat: 'fundzakat000000' };

const LONGEST_BOOK_NAME = 50;

export const isNetwork = (type: string): type is Network => type === 'mtn' || type === 'airtel';

/** Members are shown `number`, `merchantCode` and `payee`. A `retired` account is no longer offered. */
export const ACCOUNT = {
  name: '',
  type: 'cash' as AccountType,
  number: '',
  merchantCode: '',
  payee: '',
  retired: false,
};
export type Account = typeof ACCOUNT & { id: string };

export function checkAccount(typed: typeof ACCOUNT): Checked<typeof ACCOUNT> {
  const mobile = isNetwork(typed.type);
  const [name, payee] = [oneLine(typed.name), oneLine(typed.payee)];
  const number = mobile ? tidyPhone(typed.number) : '';
  const merchantCode = mobile ? typed.merchantCode.replace(/\s/g, '') : '';
  return checked(
    { ...typed, name, number, merchantCode, payee },
    {
      name: required('Name', name, LONGEST_BOOK_NAME),
      type: typed.type in ACCOUNT_TYPES ? undefined : 'Choose cash, MTN, Airtel or bank.',
      number: number && phoneProblem(number),
      merchantCode: /^(\d{4,10})?$/.test(merchantCode) ? undefined : 'A merchant code has 4 to 10 digits.',
      payee: (number || merchantCode ? required : tooLong)('The name that payers see', payee, LIMITS.name),
    },
  );
}

/** Only an appeal has a `target` and an `endsOn`, its last day, and can be `onWall`. */
export const FUND = { name: '', type: 'appeal' as FundType, about: '', target: 0, endsOn: '', onWall: false };
/** Kept by the server. `since` is the day of the fund's first opening balance. */
export const FUND_TOTALS = { moneyIn: 0, moneyOut: 0, balance: 0, since: '' };
export type Fund = typeof FUND & typeof FUND_TOTALS & { id: string };

/** Its money in, with its opening balance and moves if they add to that. Spending it takes nothing away. */
export const raisedBy = ({ moneyIn, moneyOut, balance }: typeof FUND_TOTALS): number =>
  Math.max(moneyIn, balance + moneyOut);

export function checkFund(typed: typeof FUND): Checked<typeof FUND> {
  const isAppeal = typed.type === 'appeal';
  const [name, about] = [oneLine(typed.name), paragraphs(typed.about)];
  return checked(
    { ...typed, name, about, ...(!isAppeal && { target: 0, endsOn: '', onWall: false }) },
    {
      name: required('Name', name, LONGEST_BOOK_NAME),
      about: tooLong('Description', about, LIMITS.note),
      target: isAppeal ? amountProblem('Target', typed.target, 1) : undefined,
      endsOn: isAppeal ? dayProblem('Last day', typed.endsOn) : undefined,
    },
  );
}

/** The day of the first opening balance, or '' while there is none. */
export function bookBeganOn(funds: Pick<Fund, 'since'>[]): Day {
  const days = funds.map(({ since }) => since).filter(Boolean);
  return days.sort()[0] ?? '';
}

export const bookHasBegun = (funds: Pick<Fund, 'since'>[]): boolean => bookBeganOn(funds) !== '';

export const SEMESTER = { name: '', firstDay: '', lastDay: '', amount: 0 };
export type Semester = typeof SEMESTER & { id: string };

export function checkSemester(typed: typeof SEMESTER): Checked<typeof SEMESTER> {
  const name = oneLine(typed.name);
  const endsEarly = typed.lastDay < typed.firstDay ? 'The last day cannot be before the first.' : undefined;
  return checked(
    { ...typed, name },
    {
      name: required('Name', name, LONGEST_BOOK_NAME),
      firstDay: dayProblem('First day', typed.firstDay),
      lastDay: dayProblem('Last day', typed.lastDay) ?? endsEarly,
      amount: amountProblem('Dues', typed.amount, 1),
    },
  );
}
