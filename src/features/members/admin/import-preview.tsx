import { useState } from 'react';
import { formatNumber } from '@/domain/core/checks';
import { formatPhone } from '@/domain/core/phone';
import { Choices } from '@/ui/controls/choices';
import { Pager, pageOf } from '@/ui/controls/pager';
import { FieldError } from '@/ui/forms/field';
import type { ReadRow } from './read-members';

export type Sorted = Record<'new' | 'known' | 'bad', ReadRow[]>;

const GROUPS = [
  ['new', 'New', 'None is new.'],
  ['known', 'Known', 'None is a member already.'],
  ['bad', 'Bad', 'No row has a problem.'],
] as const;

const notedFirst = (rows: ReadRow[]): ReadRow[] => [
  ...rows.filter(({ note }) => note),
  ...rows.filter(({ note }) => !note),
];

export function ImportPreview({ sorted }: { sorted: Sorted }) {
  const [chosen, setChosen] = useState<keyof Sorted>();
  const [wanted, setPage] = useState(1);
  const group = chosen ?? (['bad', 'new', 'known'] as const).find((name) => sorted[name].length > 0) ?? 'new';
  const { items, page, pages } = pageOf(notedFirst(sorted[group]), wanted, 10);
  return (
    <div>
      <Choices
        label="Preview"
        className="mb-3"
        options={GROUPS.map(([value, label]) => ({ value, label: `${label}: ${formatNumber(sorted[value].length)}` }))}
        value={group}
        onChange={(value) => {
          setChosen(value);
          setPage(1);
        }}
      />
      {items.length === 0 && <p className="card p-4 text-muted">{GROUPS.find(([value]) => value === group)?.[2]}</p>}
      <ul aria-label="Rows" className="card divide-y divide-line empty:hidden">
        {items.map(({ number, member, problem, note, repeats }) => (
          <li key={number} className="px-4 py-2.5 text-sm">
            <p className="font-semibold">
              Row {number}: <bdi>{member.name}</bdi>
            </p>
            <p className="text-muted">
              {[member.email, formatPhone(member.phone), repeats && `the same email as row ${repeats}`]
                .filter(Boolean)
                .join(' · ')}
            </p>
            {note && <p className="font-medium text-gilt wrap-anywhere">{note}</p>}
            {problem && <FieldError>{problem}</FieldError>}
          </li>
        ))}
      </ul>
      {pages > 1 && <Pager page={page} pages={pages} onPage={setPage} />}
    </div>
  );
}
