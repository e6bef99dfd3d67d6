import { useState } from 'react';
import { formatNumber } from '@/domain/core/checks';
import { formatPhone } from '@/domain/core/phone';
import { DETAIL_LABELS } from '@/domain/register/details';
import type { Match } from '@/domain/register/import';
import { SHARED_LABELS } from '@/domain/register/same-person';
import { Choices } from '@/ui/controls/choices';
import { Pager, pageOf } from '@/ui/controls/pager';
import { FieldError } from '@/ui/forms/field';
import type { ReadRow } from './read-members';
import type { Sorted } from './sort-rows';

const GROUPS = [
  ['new', 'New', 'None is new.'],
  ['known', 'Known', 'None is a member already.'],
  ['bad', 'Bad', 'No row has a problem.'],
] as const;

const LABELS = { name: 'Name', email: 'Email', phone: 'Phone', ...DETAIL_LABELS };
const HELD = {
  otherName: 'The names differ, so nothing is filled in.',
  adminsOnly: 'Only an admin can fill in this entry.',
};

/** Anyone can sign up with someone else's phone or student number, and would then read what is filled in. */
const isOnOwnWord = (match: Match | undefined): boolean =>
  !!match && match.signedIn && match.by !== 'email' && match.fills.length > 0;

const needsALook = ({ note, match }: ReadRow): boolean => Boolean(note || match?.held) || isOnOwnWord(match);
const notedFirst = (rows: ReadRow[]): ReadRow[] => [
  ...rows.filter(needsALook),
  ...rows.filter((row) => !needsALook(row)),
];

function Matched({ match }: { match: Match }) {
  const { by, name, email, fills, held } = match;
  const doubt = held ? HELD[held] : isOnOwnWord(match) && 'That account will see this. Check that it is theirs.';
  return (
    <p className="wrap-anywhere">
      The same {SHARED_LABELS[by]} as <bdi>{name}</bdi>
      {email && by !== 'email' && ` (${email})`}.
      {fills.length > 0 && ` Fills in: ${fills.map((field) => LABELS[field].toLowerCase()).join(', ')}.`}
      {doubt && <span className="font-medium text-gilt"> {doubt}</span>}
    </p>
  );
}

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
        {items.map(({ number, member, details, problem, note, repeats, match }) => (
          <li key={number} className="px-4 py-2.5 text-sm">
            <p className="font-semibold">
              Row {number}: <bdi>{member.name}</bdi>
            </p>
            <p className="text-muted">
              {[
                member.email || 'No email',
                formatPhone(member.phone),
                ...Object.values(details),
                repeats && `the same person as row ${repeats}`,
              ]
                .filter(Boolean)
                .join(' · ')}
            </p>
            {match && <Matched match={match} />}
            {note && <p className="font-medium text-gilt wrap-anywhere">{note}</p>}
            {problem && <FieldError>{problem}</FieldError>}
          </li>
        ))}
      </ul>
      {pages > 1 && <Pager page={page} pages={pages} onPage={setPage} />}
    </div>
  );
}
