import type { Day } from '../core/calendar';
import type { Receipt } from './claim';
import type { Semester } from './setup';

export const DUES_STATES = { paid: 'Paid', part: 'Paid part', unpaid: 'Not paid', waived: 'Waived' };
export type DuesState = keyof typeof DUES_STATES;

/** Paying in full outranks a waiver. The server's list says the same in SQL. */
function duesState(amount: number, paid: number, isWaived: boolean): DuesState {
  if (paid >= amount) return 'paid';
  if (isWaived) return 'waived';
  return paid > 0 ? 'part' : 'unpaid';
}

export const leftToPay = (amount: number, paid: number, state: DuesState): number =>
  state === 'waived' ? 0 : Math.max(0, amount - paid);

/** A void receipt counts for nothing. */
export const sumOfReceipts = (receipts: Receipt[]): number =>
  receipts.reduce((sum, { amount, reversed }) => (reversed ? sum : sum + amount), 0);

export type OwnDues = Semester & { paid: number; left: number; state: DuesState };

export function ownDues(semester: Semester, receipts: Receipt[], waivers: { semester: string }[]): OwnDues {
  const isFor = (one: { semester: string }): boolean => one.semester === semester.id;
  const paid = sumOfReceipts(receipts.filter(isFor));
  const state = duesState(semester.amount, paid, waivers.some(isFor));
  return { ...semester, paid, state, left: leftToPay(semester.amount, paid, state) };
}

/** Of semesters that are in order: the last to have begun, which stays through the holidays, or else the first. */
export function currentSemester<One extends Semester>(semesters: One[], today: Day): One | undefined {
  return semesters.filter(({ firstDay }) => firstDay <= today).at(-1) ?? semesters[0];
}

export const DUES_ROUTE = '/api/jamaa/money/dues';

/** `waiver` is the id of theirs for that semester, or ''. */
export interface DuesRow {
  id: string;
  name: string;
  phone: string;
  paid: number;
  waiver: string;
  state: DuesState;
}

/** `counts` and `collected` are of the whole semester, whatever was searched for. */
export interface DuesPage {
  semester: Semester;
  items: DuesRow[];
  page: number;
  pages: number;
  total: number;
  counts: Record<DuesState, number>;
  collected: number;
}
