import { useState } from 'react';
import { submitWrites } from '@/data/outbox/submit';
import { formatNumber } from '@/domain/core/checks';
import { counted } from '@/domain/core/counted';
import { formatMoney } from '@/domain/core/money';
import type { Draft } from '@/domain/money/entry';
import { type Row, STATES } from '@/domain/money/messages/row';
import { ACCOUNT_TYPES } from '@/domain/money/setup';
import { Button } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { useAction } from '@/ui/controls/use-action';
import { confirm } from '@/ui/feedback/confirm';
import { Dialog } from '@/ui/feedback/dialog';
import { toast } from '@/ui/feedback/toast';
import { EntryForm } from '../entry-form';
import { Gaps } from '../gaps';
import { MessageText, type Tools } from './parts';
import { Passed } from './passed';
import { Questions } from './questions';
import { Ready } from './ready';
import { type PreviewProps, usePreview } from './use-preview';

function Totals({ rows }: { rows: Row[] }) {
  const drafts = rows.flatMap(({ state, draft }) => (state === 'new' ? [draft] : []));
  const sum = (amountOf: (draft: Draft) => number): number => drafts.reduce((total, one) => total + amountOf(one), 0);
  const totals = {
    'Money in': sum(({ type, amount }) => (type === 'in' ? amount : 0)),
    'Money out': sum(({ type, amount }) => (type === 'out' ? amount : 0)),
    'Moved between accounts': sum(({ type, amount }) => (type === 'transfer' ? amount : 0)),
    'Fees and tax': sum(({ fee, tax }) => fee + tax),
    Reversed: rows.reduce((total, { state, draft }) => total + (state === 'reverses' ? draft.amount : 0), 0),
  };
  return (
    <dl className="grid gap-1 empty:hidden">
      {Object.entries(totals).map(
        ([label, amount]) =>
          amount > 0 && (
            <div key={label} className="split">
              <dt className="text-muted">{label}</dt>
              <dd className="font-semibold tabular-nums">{formatMoney(amount)}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function PastePreview(props: PreviewProps) {
  const { book, payers, pile } = props;
  const { rows, undecided, unknown, passed, writes, accountOf, after } = usePreview(props);
  const [byHand, enterByHand] = useState<Parameters<Tools['enterByHand']>[0]>();
  const [busy, run] = useAction('Nothing was booked');
  const tools: Tools = { book, payers, choices: pile.choices, choose: pile.choose, enterByHand };
  const rowsThat = (group: string): Row[] => rows.filter(({ state }) => STATES[state] === group);
  const [ready, asking, skipped] = [rowsThat('ready'), rowsThat('asks'), rowsThat('passed')];
  const waiting = [...asking.flatMap(({ texts }) => texts), ...[...undecided, ...unknown].map(({ text }) => text)];
  const counts = {
    'to book': ready.length,
    'need you': asking.length + undecided.length + unknown.length,
    'passed over': skipped.length + passed.length,
  };

  async function bookAll(): Promise<void> {
    await submitWrites(writes);
    // An undated message took its day from neighbours that are about to go.
    const kept = asking.map(({ id, draft }) => [id, { ...pile.choices[id], ...(!draft.moment && { day: draft.day }) }]);
    pile.change({ text: waiting.join('\n\n'), choices: Object.fromEntries(kept) });
    const left = counts['need you'];
    toast.success(
      `${counted(writes.length, 'payment')} booked`,
      left ? `${formatNumber(left)} still to look at.` : undefined,
    );
  }

  async function clear(): Promise<void> {
    const message = 'These messages and your choices leave this screen. The book does not change.';
    const isSpent = ready.length + waiting.length === 0;
    if (isSpent || (await confirm({ title: 'Clear the preview?', message, confirm: 'Clear' })))
      pile.change({ text: '', choices: {} });
  }

  return (
    <>
      <section aria-label="Preview" className="card grid grid-cols-1 gap-4 p-4">
        <ul aria-label="Messages" aria-live="polite" className="grid grid-cols-3 divide-x divide-line text-center">
          {Object.entries(counts).map(([label, count]) => (
            <li key={label} className="text-sm text-muted">
              <span className="block text-2xl font-bold text-ink tabular-nums">{formatNumber(count)}</span> {label}
            </li>
          ))}
        </ul>
        {(['mtn', 'airtel'] as const).map((operator) => {
          const own = book.accounts.filter(({ type, retired }) => type === operator && !retired);
          if (own.length < 2 || !rows.some(({ payment }) => payment.operator === operator)) return null;
          return (
            <Choices
              key={operator}
              label={`${ACCOUNT_TYPES[operator]}’s messages came to`}
              options={own.map(({ id, name }) => ({ value: id, label: name }))}
              value={accountOf[operator]}
              onChange={(id) => pile.change({ accountOf: { ...pile.accountOf, [operator]: id } })}
            />
          );
        })}
        <Totals rows={ready} />
        <div className="flex gap-3">
          <Button look="secondary" className={ready.length ? '' : 'flex-1'} onClick={clear}>
            Clear
          </Button>
          {ready.length > 0 && (
            <Button busy={busy} className="flex-1" onClick={() => run(bookAll)}>
              Book {counted(ready.length, 'payment')}
            </Button>
          )}
        </div>
      </section>
      <Gaps book={after} note={waiting.length > 0 ? 'It may be among those that need you, below.' : undefined} />
      <Questions rows={asking} {...{ undecided, unknown, tools }} />
      <Ready rows={ready} tools={tools} />
      <Passed rows={skipped} asides={passed} tools={tools} />
      {byHand && (
        <Dialog title="Enter it by hand" shape="wide" onClose={() => enterByHand(undefined)}>
          <MessageText texts={byHand.texts} />
          <EntryForm
            book={book}
            start={byHand.start}
            types={['in', 'out', 'transfer']}
            className="mt-4"
            onCancel={() => enterByHand(undefined)}
            onSaved={({ id }) => {
              if (id !== byHand.id) pile.choose([byHand.id], { include: false, byHand: true });
              enterByHand(undefined);
              toast.success('Booked');
            }}
          />
        </Dialog>
      )}
    </>
  );
}
