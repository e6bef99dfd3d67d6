// When a row of an import is someone who is known already. In doubt it is not: a second entry is flagged as a likely
// double and can be merged, whereas two people in one entry cannot be parted.
import { searchWords } from '../core/search';
import { DETAIL_NAMES } from './details';
import type { Entry } from './entry';

export type SharedBy = 'email' | 'studentNumber' | 'phone' | 'name';

export const SHARED_LABELS: Record<SharedBy, string> = {
  email: 'email',
  studentNumber: 'student number',
  phone: 'phone',
  name: 'name',
};

/** The same words in any order, or all of one's two or more words among the other's. */
export function namesAgree(first: string, second: string): boolean {
  const [short = [], long = []] = [first, second].map(searchWords).sort((a, b) => a.length - b.length);
  return short.every((word) => long.includes(word)) && (short.length > 1 || long.length === short.length);
}

const hasOnlyName = ({ email, phone, studentNumber }: Entry): boolean => !email && !phone && !studentNumber;

/** What shows that the two are one person, if anything does. */
export function samePersonBy(row: Entry, known: Entry): SharedBy | undefined {
  const differs = (field: keyof Entry): boolean =>
    row[field] !== '' && known[field] !== '' && row[field] !== known[field];
  const shares = (field: keyof Entry): boolean => row[field] !== '' && row[field] === known[field];
  if (shares('email')) return 'email';
  // Brothers and sisters share a phone, and a number can be mistyped, so the names must agree too.
  if (differs('email') || differs('studentNumber') || !namesAgree(row.name, known.name)) return undefined;
  if (shares('studentNumber')) return 'studentNumber';
  if (shares('phone')) return 'phone';
  // A name alone is never enough where there is an account to gain.
  if (row.email || known.email || DETAIL_NAMES.some(differs)) return undefined;
  return hasOnlyName(row) || hasOnlyName(known) ? 'name' : undefined;
}

/** The fields that `from` has and `into` lacks. */
export function blanksFilled<Values extends Record<string, string>>(into: Values, from: Values): Partial<Values> {
  return Object.fromEntries(Object.entries(from).filter(([field, value]) => value && !into[field])) as Partial<Values>;
}
