import { useState } from 'react';
import { discardWrite, submitWrite } from '@/data/outbox/submit';
import { formatDay } from '@/domain/core/calendar';
import { formatMoney } from '@/domain/core/money';
import { type Draft, ENTRY_TYPES } from '@/domain/money/entry';
import { formatMonth } from '@/domain/money/totals';
import { reopened } from '@/domain/money/typed-entry';
import { Button, ButtonLink } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { confirm } from '@/ui/feedback/confirm';
import { Dialog } from '@/ui/feedback/dialog';
import { Refused } from '@/ui/feedback/refused';
import { Section } from '@/ui/layout/section';
import { EntryForm } from './entry-form';
import type { Book, OutboxWrite } from './use-book';

const MOST_SHOWN = 5;

const summaryOf = ({ type, amount, party, purpose, day }: Draft, { today }: Book): string =>
  [ENTRY_TYPES[type], formatMoney(amount), party, purpose, formatDay(day, today)].filter(Boolean).join(' · ');

function describe(write: OutboxWrite, book: Book): string {
  if (write.type === 'book.enter') return summaryOf(write.payload, book);
  if (write.type === 'book.close') return `Closing ${formatMonth(write.payload.month)}`;
  if (write.type !== 'book.reverse') return write.type === 'book.name' ? 'Naming a payer' : 'A confirmation';
  const { instead, reason } = write.payload;
  return instead ? `A correction to: ${summaryOf(instead, book)}` : `A reversal: ${reason}`;
}

/** What the entry form starts from, for a write that it can put right. */
function formFor(write: OutboxWrite, book: Book) {
  if (write.type === 'book.enter') return { start: reopened(write.payload) };
  if (write.type !== 'book.reverse' || !write.payload.instead) return undefined;
  const { entry, reason, instead } = write.payload;
  if (book.entries.some(({ id, reversedBy }) => id === entry && reversedBy)) return undefined;
  return { start: { ...instead, reason }, corrects: entry };
}

function RefusedWrite({ write, book }: { write: OutboxWrite; book: Book }) {
  const [correcting, setCorrecting] = useState(false);
  const close = (): void => setCorrecting(false);
  const [title, form] = [describe(write, book), formFor(write, book)];
  async function discard(): Promise<void> {
    const message = `“${title}” is not in the book, and is only on this phone.`;
    if (await confirm({ title: 'Discard this?', message, confirm: 'Discard', cancel: 'Keep' }))
      await discardWrite(write.id);
  }
  const remedy = form ? (
    <Button onClick={() => setCorrecting(true)}>Correct</Button>
  ) : (
    'entry' in write.payload && (
      <ButtonLink to="/admin/money/entries/$id" params={{ id: write.payload.entry }}>
        See the entry
      </ButtonLink>
    )
  );
  return (
    <>
      <Refused title={title} reason={write.refusal?.message} remedy={remedy} onDiscard={discard} />
      {correcting && (
        <Dialog title="Correct and send again" shape="wide" onClose={close}>
          <EntryForm
            book={book}
            {...form}
            refused={write}
            keepAs={`refused.${write.id}`}
            onSaved={close}
            onCancel={close}
          />
        </Dialog>
      )}
    </>
  );
}

export function RefusedWrites({ book }: { book: Book }) {
  const { refused } = book;
  const [busy, run] = useAction('They were not all saved again');
  // A whole outbox is refused at once if it arrives while its officer is without the duty.
  async function sendAgain(): Promise<void> {
    for (const { id, type, payload, files } of refused) await submitWrite(type, payload, { files, replaces: id });
  }
  if (refused.length === 0) return null;
  const again = (
    <Button look="quiet" busy={busy} onClick={() => run(sendAgain)}>
      {refused.length > 1 ? `Send all ${refused.length} again` : 'Send again'}
    </Button>
  );
  return (
    <Section title="Not accepted" action={again}>
      <div className="grid grid-cols-1 gap-3">
        {refused.slice(0, MOST_SHOWN).map((write) => (
          <RefusedWrite key={write.id} write={write} book={book} />
        ))}
        <p className="text-sm text-muted">
          The balances leave these out.
          {refused.length > MOST_SHOWN && ` ${refused.length - MOST_SHOWN} more follow once these are dealt with.`}
        </p>
      </div>
    </Section>
  );
}
