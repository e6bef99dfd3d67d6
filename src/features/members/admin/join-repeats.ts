import type { Entry } from '@/domain/register/entry';
import { placeKey } from '@/domain/register/place';
import { blanksFilled, namesAgree, samePersonBy } from '@/domain/register/same-person';
import type { ReadRow } from './read-members';

const entryOf = ({ member, details: { college, hall, ...details } }: ReadRow): Entry => ({
  ...member,
  ...details,
  collegeId: placeKey(college),
  hallId: placeKey(hall),
});

const keysOf = ({ member: { name, email, phone }, details }: ReadRow): string[] =>
  [email, details.studentNumber, phone, email ? '' : name.toLowerCase()].filter(Boolean);

const valuesOf = ({ member, details }: ReadRow): Record<string, string> => ({ phone: member.phone, ...details });

/** Fills the first row's blanks from its repeat. Returns a note if some of the repeat is left out. */
function join(first: ReadRow, repeat: ReadRow): string | undefined {
  if (!namesAgree(first.member.name, repeat.member.name))
    return `Left out: row ${first.number} has this email under another name.`;
  first.member = { ...first.member, ...blanksFilled(first.member, repeat.member) };
  first.details = { ...first.details, ...blanksFilled(first.details, repeat.details) };
  const kept = valuesOf(first);
  const lost = Object.entries(valuesOf(repeat))
    .filter(([field, value]) => value && value.toLowerCase() !== kept[field]?.toLowerCase())
    .map(([, value]) => value);
  return lost.length > 0 ? `Left out, as row ${first.number} differs: ${lost.join(', ')}.` : undefined;
}

/** Marks each row that is an earlier row's person. Only the first of them is imported, so it gets what the rest add. */
export function joinRepeats(rows: ReadRow[]): ReadRow[] {
  const earlier = new Map<string, ReadRow[]>();
  return rows.map((read) => {
    const row = { ...read };
    if (row.problem) return row;
    const entry = entryOf(row);
    const first = keysOf(row)
      .flatMap((key) => earlier.get(key) ?? [])
      .find((other) => samePersonBy(entry, entryOf(other)));
    if (first) {
      row.repeats = first.number;
      row.note = [join(first, row), row.note].filter(Boolean).join(' ') || undefined;
    }
    const person = first ?? row;
    for (const key of keysOf(person)) {
      const others = (earlier.get(key) ?? []).filter((other) => other !== person);
      // The last few are enough, and a made-up phone in every row would otherwise take minutes.
      earlier.set(key, [...others.slice(-9), person]);
    }
    return row;
  });
}
