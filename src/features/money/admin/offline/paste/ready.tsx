import { UserCheck } from 'lucide-react';
import { useState } from 'react';
import { formatDay } from '@/domain/core/calendar';
import { formatNumber } from '@/domain/core/checks';
import { formatMoney } from '@/domain/core/money';
import { refundKeyOf } from '@/domain/money/messages/refunds';
import type { Row } from '@/domain/money/messages/row';
import { Button } from '@/ui/controls/button';
import { Badge } from '@/ui/feedback/badge';
import { Section } from '@/ui/layout/section';
import { nameIn } from '../entry-words';
import { describePayment, fundOf } from '../payment-words';
import { ChangeDialog } from './change-dialog';
import { Headline, Paged, type Tools } from './parts';

function Meaning({ row, tools: { book, payers = [] } }: { row: Row; tools: Tools }) {
  const { state, draft, entry, claims, payment } = row;
  const charges = [draft.fee && `fee ${formatMoney(draft.fee)}`, draft.tax && `tax ${formatMoney(draft.tax)}`];
  const charged = charges.filter(Boolean).join(' and ');
  const note = (text: string) => <bdi className="mt-1 block text-sm text-muted wrap-anywhere">{text}</bdi>;
  if (entry && state === 'reverses')
    return note(`The operator reversed it. This cancels ${describePayment(entry, book)}.`);
  if (state === 'adds')
    return note(
      `In the book already${entry && refundKeyOf(entry) ? `, as “${entry.purpose || 'a refund'}”` : ''}. This adds ${charged ? `its ${charged}` : 'the message’s details'}.`,
    );
  const claim = claims.find(({ id }) => id === draft.claim);
  const isLate = draft.moment && !draft.moment.startsWith(draft.day);
  return (
    <>
      {draft.purpose && payment.reason && note(`“${draft.purpose}”`)}
      <span className="mt-1.5 flex flex-wrap gap-1.5 empty:hidden">
        {draft.fund && <Badge>{fundOf(draft, book)}</Badge>}
        {claim?.purpose && (
          <Badge tone="good">
            <bdi>{claim.purpose}</bdi>
          </Badge>
        )}
        {draft.userId && (
          <Badge tone="good" icon={UserCheck}>
            <bdi>{claim ? `${claim.name}’s claim` : `Receipt to ${nameIn(payers, draft.userId) || 'a member'}`}</bdi>
          </Badge>
        )}
        {charged && <Badge>With {charged}</Badge>}
        {!draft.moment && <Badge tone="gold">No date in the message</Badge>}
        {isLate && <Badge tone="gold">Booked on {formatDay(draft.day, book.today)}</Badge>}
      </span>
    </>
  );
}

export function Ready({ rows, tools }: { rows: Row[]; tools: Tools }) {
  const [ticked, setTicked] = useState(new Set<string>());
  const [changing, setChanging] = useState<Row[]>();
  if (rows.length === 0) return null;
  const chosen = rows.filter(({ id }) => ticked.has(id));
  const isAll = chosen.length === rows.length;
  function tick(id: string): void {
    const next = new Set(ticked);
    if (!next.delete(id)) next.add(id);
    setTicked(next);
  }
  const actions = rows.length > 1 && (
    <div className="flex gap-1 text-sm">
      <Button look="quiet" onClick={() => setTicked(new Set(isAll ? [] : rows.map(({ id }) => id)))}>
        {isAll ? 'Tick none' : 'Tick all'}
      </Button>
      {chosen.length > 0 && <Button onClick={() => setChanging(chosen)}>Change {formatNumber(chosen.length)}</Button>}
    </div>
  );
  return (
    <Section title="To book" action={actions}>
      <p className="mb-2 text-sm text-muted">All of these will be booked. Tap one to change it, or tick several.</p>
      <Paged label="To book" items={rows} size={20}>
        {(row) => (
          <div className="flex">
            <label className="flex w-11 shrink-0 justify-end pt-3.5 pr-2">
              <input
                type="checkbox"
                aria-label={`Select ${describePayment(row.draft, tools.book)}`}
                className="size-5 accent-primary"
                checked={ticked.has(row.id)}
                onChange={() => tick(row.id)}
              />
            </label>
            <button
              type="button"
              className="min-w-0 flex-1 py-3 pr-4 pl-1 text-left -outline-offset-2 hover:bg-sunken"
              onClick={() => setChanging([row])}
            >
              <Headline row={row} book={tools.book} />
              <Meaning row={row} tools={tools} />
            </button>
          </div>
        )}
      </Paged>
      {changing && (
        <ChangeDialog
          rows={changing}
          tools={tools}
          onClose={() => setChanging(undefined)}
          onChanged={() => setTicked(new Set())}
        />
      )}
    </Section>
  );
}
