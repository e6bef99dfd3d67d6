import { phoneDoubt } from '@/domain/core/phone';
import type { MemberDetails } from '@/domain/members/members';
import { checkImportRow, type ImportRow, type Match } from '@/domain/register/import';
import { cellProblem, readPhoneCell } from '@/features/core/admin/table/cells';
import type { Row } from '@/features/core/admin/table/sheet';
import { FIELDS, type MemberTable } from './guess-columns';
import { joinRepeats } from './join-repeats';
import { type Detail, readBrotherOrSister, readStudentNumber, readYear } from './read-details';

export interface ReadRow {
  number: number;
  member: MemberDetails;
  details: Pick<ImportRow, Detail>;
  /** Why it cannot be imported. */
  problem?: string | undefined;
  /** What to check, in a row that can be. */
  note?: string | undefined;
  /** The earlier row that is the same person. */
  repeats?: number | undefined;
  /** Who they are on the register, once the server has been asked. */
  match?: Match | undefined;
}

/** What people type in a cell that does not apply to them. */
const NOTHING = /^(n\/a|none|nil|null|[-–.]+)$/i;
const NO_PHONE = /^(na|no phone)$/i;
const NO_EMAIL = /^(na|no e-?mail)$/i;
const TOTAL = /^((grand|sub)[ -]?)?totals?\b/i;

/** As it is copied from a mail app or a link: `Amina <amina@example.org>`, `mailto:amina@example.org`. */
const bareEmail = (cell: string): string => /<([^<>]+)>$/.exec(cell)?.[1] ?? cell.replace(/^mailto:|[.,;]$/gi, '');

/** What stands between two addresses in one cell. Google Contacts writes `:::`. */
const BETWEEN_EMAILS = /(?<=@[\w-]+\.[\w.-]+>?)(?:\s*(?::::|[;,/])\s*|\s+or\s+|\s+)(?=[^@]{1,200}@)/;

const asTyped = (value: string): { value: string; problem?: string } => ({ value });
const READERS: Record<Detail, typeof asTyped> = {
  brotherOrSister: readBrotherOrSister,
  college: asTyped,
  courseOfStudy: asTyped,
  finishingYear: readYear,
  hall: asTyped,
  studentNumber: readStudentNumber,
};
const DETAILS = Object.keys(READERS) as Detail[];

function readRow({ number, cells }: Row, { header, columns }: MemberTable, thisYear: number): ReadRow {
  const cell = (index: number): string => cells[index] ?? '';
  const optional = (index: number): string => cell(index).replace(NOTHING, '');
  const names = [cell(columns.name), optional(columns.middleName), optional(columns.moreName)];
  const [typedEmail = '', ...otherEmails] = optional(columns.email).replace(NO_EMAIL, '').split(BETWEEN_EMAILS);
  const typedPhone = optional(columns.phone).replace(NO_PHONE, '');
  const firstPhone = typedPhone ? readPhoneCell(typedPhone) : undefined;
  const read = (detail: Detail) => READERS[detail](optional(columns[detail]).replace(/^na$/i, ''));
  const { values, problems } = checkImportRow(
    {
      name: names.join(' '),
      email: bareEmail(typedEmail),
      phone: firstPhone?.phone ?? '',
      ...(Object.fromEntries(DETAILS.map((detail) => [detail, read(detail).value])) as ReadRow['details']),
    },
    thisYear,
  );
  const { name, email, phone, ...details } = values;
  const row = { number, member: { name, email, phone }, details };
  const problem = [
    names.map((name) => cellProblem('Name', name)).find(Boolean) ?? problems.name,
    !email && TOTAL.test(name) && 'This is a total, and not a person.',
    name && !email && !/\p{L}/u.test(name) && 'This has no letters, so it is not a name.',
    // Otherwise any file of text would read as a list of people.
    !header && !email && !typedPhone && 'A row with no email or phone needs headings above it, such as “Name”.',
    cellProblem('Email', typedEmail) ?? problems.email,
    cellProblem('Phone', typedPhone) ?? firstPhone?.problem,
    ...DETAILS.map(
      (detail) => cellProblem(FIELDS[detail], cell(columns[detail])) ?? read(detail).problem ?? problems[detail],
    ),
  ].filter(Boolean);
  if (problem.length > 0) return { ...row, problem: problem.join(' ') };
  const others = [...otherEmails, firstPhone?.others].filter(Boolean).join(', ');
  const doubt = phoneDoubt(phone);
  const note = [
    others && `Left out: ${others}.`,
    doubt && `Check the phone. ${doubt}`,
    Object.values(values).filter(Boolean).length === 1 && 'It has only a name. Check that this is a person.',
  ];
  return { ...row, note: note.filter(Boolean).join(' ') || undefined };
}

export function readMembers(table: MemberTable, thisYear: number): ReadRow[] {
  return joinRepeats(table.rows.map((cells) => readRow(cells, table, thisYear)));
}
