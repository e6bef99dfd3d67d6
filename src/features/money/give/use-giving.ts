import { useMember } from '@/data/session/session';
import { type Stored, useRecords } from '@/data/store/use-records';
import { type Day, dayParts } from '@/domain/core/calendar';
import type { Receipt } from '@/domain/money/claim';
import { currentSemester, type OwnDues, ownDues } from '@/domain/money/dues';
import { bookHasBegun, FUNDS, type Fund } from '@/domain/money/setup';
import { readSource } from '@/domain/money/source';
import { isAlumnus } from '@/domain/register/details';
import { useToday } from '@/features/core/clock';
import { type OwnClaims, useOwnClaims } from './use-own-claims';

/** Until the server has named it. */
const SOLD: Partial<Record<string, string>> = { orders: 'An order', events: 'A ticket' };

export interface Giving {
  today: Day;
  funds: Fund[];
  /** Whether a treasurer keeps the book here. If not, nobody would answer a claim, and the totals mean nothing. */
  isKept: boolean;
  /** Newest first. */
  receipts: Receipt[];
  claims: OwnClaims;
  /** For every semester, oldest first. */
  dues: OwnDues[];
  /** Of those, the ones that the member paid for, or was here for. Newest first. */
  ownSemesters: OwnDues[];
  current: OwnDues | undefined;
  /** The same, if it is one of their own. */
  ownCurrent: OwnDues | undefined;
  /** Such as `Dues, Semester 1`, `Zakat` or `Order 482 913`. */
  purposeOf(paid: { fund: string; semester: string; source?: string; purpose?: string }): string;
}

/** What the phone holds about the funds and this member's own giving. */
export function useGiving(): Stored<Giving> {
  const stored = [
    useRecords('bookFunds'),
    useRecords('duesSemesters'),
    useRecords('bookReceipts', { reversed: true }),
    useRecords('duesWaivers'),
    useOwnClaims(),
  ] as const;
  const [{ value: funds }, { value: semesters }, { value: receipts }, { value: waivers }, { value: claims }] = stored;
  const today = useToday();
  const member = useMember();
  const pending = stored.find((one) => one.pending)?.pending;
  // Half a download would show dues as unpaid.
  if (pending || !member || !funds || !semesters || !receipts || !waivers || !claims)
    return { value: undefined, pending };

  const dues = semesters.items.map((semester) => ownDues(semester, receipts.items, waivers.items));
  const joined = member.firstSignIn.slice(0, 10) || today;
  const own = dues.filter(
    ({ firstDay, lastDay, state }) =>
      state !== 'unpaid' || (lastDay >= joined && !isAlumnus(member, dayParts(firstDay).year)),
  );
  const nameIn = (list: { id: string; name: string }[], id: string) => list.find((one) => one.id === id)?.name;
  const current = currentSemester(dues, today);
  const value: Giving = {
    today,
    funds: funds.items,
    isKept: bookHasBegun(funds.items) || funds.items.some(({ moneyIn }) => moneyIn > 0),
    receipts: receipts.items,
    claims,
    dues,
    ownSemesters: [...own].reverse(),
    current,
    ownCurrent: own.find((one) => one === current),
    purposeOf: ({ fund, semester, source = '', purpose }) =>
      purpose ||
      SOLD[readSource(source).collection] ||
      [nameIn(funds.items, fund) ?? 'A fund', fund === FUNDS.dues && nameIn(dues, semester)].filter(Boolean).join(', '),
  };
  return { value, pending };
}
