import { checkMember, type MemberDetails } from '@/domain/members/members';
import { readPhoneCell } from '@/features/core/admin/table/columns';
import type { MemberTable } from './guess-columns';

export interface ReadRow {
  number: number;
  member: MemberDetails;
  /** Why it cannot be imported. */
  problem?: string | undefined;
  /** The earlier row with the same email. */
  repeats?: number | undefined;
}

/** As it is copied from a mail app or a link: `Amina <amina@example.org>`, `mailto:amina@example.org`. */
const bareEmail = (cell: string): string => /<([^<>]+)>$/.exec(cell)?.[1] ?? cell.replace(/^mailto:|[.,;]$/gi, '');

export function readMembers({ rows, columns }: Pick<MemberTable, 'rows' | 'columns'>): ReadRow[] {
  const seen = new Map<string, number>();
  return rows.map(({ number, cells }) => {
    const cell = (index: number): string => cells[index] ?? '';
    const typedPhone = cell(columns.phone).replace(/^(n\/?a|no phone|none|nil|null|[-–.]+)$/i, '');
    const { phone, problem: phoneProblem } = typedPhone ? readPhoneCell(typedPhone) : { phone: '', problem: undefined };
    const { values, problems } = checkMember({
      name: `${cell(columns.name)} ${cell(columns.moreName)}`,
      email: bareEmail(cell(columns.email)),
      phone,
    });
    const problem = [...Object.values(problems), phoneProblem].filter(Boolean).join(' ');
    if (problem) return { number, member: values, problem };
    const repeats = seen.get(values.email);
    if (!repeats) seen.set(values.email, number);
    return { number, member: values, repeats };
  });
}
