import { ENTRY, type Entry } from '@/domain/register/entry';
import type { Match } from '@/domain/register/import';
import { blanksFilled, namesAgree, type SharedBy, samePersonBy } from '@/domain/register/same-person';
import { findRecord, present, type Row } from '../core/support/records';
import { selectText } from '../core/support/sql';
import { mayChange, mayTakeOver } from './guard';

type Candidate = Entry & { id: string; otherEmail: string };

const FIELDS = [...Object.keys(ENTRY), 'id', 'otherEmail'].map((field) => `'${field}', ${field}`);
/** Far more than share a name or a phone, unless the phone is a made-up one. */
const MOST_CANDIDATES = 50;

/** Each branch uses an index. Those of the same name come first, so that the limit cannot hide an earlier import. */
const CANDIDATES = `SELECT json_group_array(json_object(${FIELDS})) FROM users WHERE id IN (
  SELECT id FROM users WHERE email = {:email} COLLATE NOCASE AND email != ''
  UNION SELECT id FROM users WHERE otherEmail = {:email} AND otherEmail != ''
  UNION SELECT id FROM users WHERE studentNumber = {:studentNumber} AND studentNumber != ''
  UNION SELECT id FROM (SELECT id FROM users WHERE phone = {:phone} AND phone != ''
    ORDER BY name = {:name} COLLATE NOCASE DESC LIMIT ${MOST_CANDIDATES})
  UNION SELECT id FROM users WHERE name = {:name} COLLATE NOCASE AND {:email} = '' AND email = '')`;

const SUREST_FIRST: SharedBy[] = ['email', 'studentNumber', 'phone', 'name'];

function bestOf(row: Entry, candidates: Candidate[]): { known: Candidate; by: SharedBy } | undefined {
  const compared = candidates.map((known) => ({ known, by: samePersonBy(row, known) }));
  // An email that a merge left over still names its person.
  const merged = candidates.find(({ email, otherEmail }) => email && row.email && otherEmail === row.email);
  if (merged) compared.push({ known: merged, by: 'email' });
  for (const by of SUREST_FIRST) {
    const found = compared.find((one) => one.by === by);
    if (found) return { known: found.known, by };
  }
  return undefined;
}

/** Who on the register an imported row is, and the blanks of theirs that the caller may fill from it. */
export function findMatch(
  e: core.RequestEvent,
  row: Entry,
): { member: Row<'users'>; match: Match; blanks: Partial<Entry> } | undefined {
  const { name, email, phone, studentNumber } = row;
  const best = bestOf(row, JSON.parse(selectText(e.app, CANDIDATES, { name, email, phone, studentNumber })));
  if (!best) return undefined;
  const { known, by } = best;
  const member = present(findRecord(e.app, 'users', known.id));
  const match: Match = {
    by,
    name: known.name,
    email: known.email,
    signedIn: member.getString('firstSignIn') !== '',
    fills: [],
  };
  const blanks = blanksFilled<Entry>(known, row);
  const fills = Object.keys(blanks) as (keyof Entry)[];
  if (fills.length > 0 && !namesAgree(name, known.name)) match.held = 'otherName';
  else if (fills.length > 0 && !mayChange(e.app, present(e.auth), member)) match.held = 'adminsOnly';
  else if (blanks.email && !mayTakeOver(present(e.auth), member)) match.held = 'adminsOnly';
  else match.fills = fills;
  return { member, match, blanks };
}
