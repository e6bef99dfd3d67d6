import { useState } from 'react';
import { submitWrite } from '@/data/outbox/submit';
import { formatNumber } from '@/domain/core/checks';
import { addMonths, formatMonth, monthOf } from '@/domain/money/totals';
import { Button } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { Dialog, DialogActions } from '@/ui/feedback/dialog';
import { Notice } from '@/ui/feedback/notice';
import { SelectField } from '@/ui/forms/field';
import type { Book } from './use-book';

/** Those that are over and still open, oldest first. */
function closableMonths({ closedThrough, months, today }: Book): string[] {
  const found: string[] = [];
  const first = closedThrough ? addMonths(closedThrough, 1) : months[0]?.month;
  for (let month = first; month && month < monthOf(today); month = addMonths(month, 1)) found.push(month);
  return found;
}

function looseEnds({ entries, refused }: Book, month: string): string[] {
  const within = entries.filter(({ day }) => monthOf(day) <= month);
  const counts = {
    'Awaiting a second officer, who can still confirm': within.filter(({ awaits }) => awaits),
    'Not sent yet from this phone': within.filter(({ write }) => write?.state === 'waiting'),
    'Not accepted, and best corrected first': refused.filter(
      (write) => write.type === 'book.enter' && monthOf(write.payload.day) <= month,
    ),
  };
  return Object.entries(counts).flatMap(([what, { length }]) => (length ? [`${what}: ${formatNumber(length)}`] : []));
}

export function CloseMonth({ book, onClose }: { book: Book; onClose(): void }) {
  const months = closableMonths(book);
  const [chosen, setChosen] = useState('');
  const month = months.includes(chosen) ? chosen : months[0];
  const [busy, run] = useAction('The month was not closed');
  const loose = month ? looseEnds(book, month) : [];
  return (
    <Dialog title="Close a month" onClose={onClose}>
      <div className="grid grid-cols-1 gap-4">
        <p className="text-muted">
          A closed month takes no more entries, so its figures stay as you reported them. A mistake that you find later
          is reversed in the first open month. <b className="text-ink">It cannot be opened again.</b>
        </p>
        {month ? (
          <SelectField
            label="Close up to the end of"
            hint="First paste its last messages, and let any other treasurer’s phone send its entries."
            value={month}
            onChange={setChosen}
          >
            {months.map((one) => (
              <option key={one} value={one}>
                {formatMonth(one)}
              </option>
            ))}
          </SelectField>
        ) : (
          <Notice>{formatMonth(monthOf(book.today))} can be closed once it is over.</Notice>
        )}
        {loose.length > 0 && (
          <Notice tone="warning" title="Some entries are not settled">
            {loose.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </Notice>
        )}
      </div>
      <DialogActions>
        <Button look="secondary" onClick={onClose}>
          {month ? 'Cancel' : 'OK'}
        </Button>
        {month && (
          <Button
            look="danger"
            busy={busy}
            onClick={() => run(() => submitWrite('book.close', { month }).then(onClose))}
          >
            Close it
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
