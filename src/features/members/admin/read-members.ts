import { phoneDoubt } from '@/domain/core/phone';
import { checkMember, type MemberDetails } from '@/domain/members/members';
import { cellProblem, readPhoneCell } from '@/features/core/admin/table/cells';
import type { Row } from '@/features/core/admin/table/sheet';
import type { MemberTable } from './guess-columns';

export interface ReadRow {
  number: number;
  member: MemberDetails;
  /** Why it cannot be imported. */
  problem?: string | undefined;
  /** What to check, in a row that can be. */
  note?: string | undefined;
  /** The earlier row with the same email. */
  repeats?: number | undefined;
}

/** What people type in a cell that does not apply to them. */
const NOTHING = /^(n\/a|none|nil|null|[-–.]+)$/i;
const NO_PHONE = /^(na|no phone)$/i;

/** As it is copied from a mail app or a link: `Amina <amina@example.org>`, `mailto:amina@example.org`. */
const bareEmail = (cell: string): string => /<([^<>]+)>$/.exec(cell)?.[1] ?? cell.replace(/^mailto:|[.,;]$/gi, '');

/** What stands between two addresses in one cell. Google Contacts writes `:::`. */
const BETWEEN_EMAILS = /(?<=@[\w-]+\.[\w.-]+>?)(?:\s*(?::::|[;,/])\s*|\s+or\s+|\s+)(?=[^@]{1,200}@)/;

function readRow({ number, cells }: Row, columns: MemberTable['columns']): ReadRow {
  const cell = (index: number): string => cells[index] ?? '';
  const optional = (index: number): string => cell(index).replace(NOTHING, '');
  const names = [cell(columns.name), optional(columns.middleName), optional(columns.moreName)];
  const [email = '', ...otherEmails] = cell(columns.email).split(BETWEEN_EMAILS);
  const typedPhone = optional(columns.phone).replace(NO_PHONE, '');
  const phone = typedPhone ? readPhoneCell(typedPhone) : undefined;
  const { values, problems } = checkMember({
    name: names.join(' '),
    email: bareEmail(email),
    phone: phone?.phone ?? '',
  });
  const problem = [
    names.map((name) => cellProblem('Name', name)).find(Boolean) ?? problems.name,
    cellProblem('Email', email) ?? problems.email,
    cellProblem('Phone', typedPhone) ?? phone?.problem,
  ].filter(Boolean);
  if (problem.length > 0) return { number, member: values, problem: problem.join(' ') };
  const others = [...otherEmails, phone?.others].filter(Boolean).join(', ');
  const doubt = phoneDoubt(values.phone);
  const note = [others && `Left out: ${others}.`, doubt && `Check the phone. ${doubt}`].filter(Boolean).join(' ');
  return { number, member: values, note: note || undefined };
}

export function readMembers({ rows, columns }: Pick<MemberTable, 'rows' | 'columns'>): ReadRow[] {
  const seen = new Map<string, number>();
  return rows.map((cells) => {
    const row = readRow(cells, columns);
    if (row.problem) return row;
    const repeats = seen.get(row.member.email);
    if (!repeats) seen.set(row.member.email, row.number);
    return { ...row, repeats };
  });
}
