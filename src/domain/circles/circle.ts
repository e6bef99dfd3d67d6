import { type Checked, checked, oneLine, tooLong } from '../core/checks';
import { BROTHERS, circleName, SISTERS } from '../core/groups';

/** The circles that have a lead, and that members ask to join. Posts decide who is in the committee. */
export const LED_CIRCLES = [SISTERS, BROTHERS];

export type MembershipState = 'asked' | 'approved' | 'declined' | 'removed';

const LONGEST_NOTE = 200;

/** As in "the sisters’ circle" and "the sisters’ lead". */
export const ofCircle = (circle: string, what: 'circle' | 'lead'): string =>
  `the ${circleName(circle).toLowerCase()}’ ${what}`;

export function checkRequest(typed: { note: string }): Checked<{ note: string }> {
  const note = oneLine(typed.note);
  return checked({ note }, { note: tooLong('The note', note, LONGEST_NOTE) });
}

/** Someone who is in a circle or asks to be, as its lead sees them. `id` is the member's. */
export const CIRCLE_PERSON = { id: '', name: '', phone: '', note: '', created: '' };
export type CirclePerson = typeof CIRCLE_PERSON;

export interface CirclePeople {
  items: CirclePerson[];
  page: number;
  pages: number;
  /** How many there are in all, whatever was searched for. */
  counts: { asked: number; approved: number };
}
