import { useMemo } from 'react';
import { counted } from '@/domain/core/counted';
import { formatMoney } from '@/domain/core/money';
import { findGaps } from '@/domain/money/messages/gaps';
import { isNetwork } from '@/domain/money/setup';
import { Notice } from '@/ui/feedback/notice';
import { describePayment } from './payment-words';
import type { Book } from './use-book';

const MOST_SHOWN = 3;

interface GapsProps {
  book: Book;
  /** In place of the usual advice. */
  note?: string | undefined;
  className?: string;
}

/** A notice for each account whose messages state a balance that the book does not reach. */
export function Gaps({ book, note, className }: GapsProps) {
  const { accounts, entries, months } = book;
  const found = useMemo(
    () =>
      accounts
        .filter(({ type }) => isNetwork(type))
        .map(({ id, name }) => ({ id, name, gaps: findGaps(id, { entries, months }) }))
        .filter(({ gaps }) => gaps.length > 0),
    [accounts, entries, months],
  );
  return found.map(({ id, name, gaps }) => (
    <Notice key={id} tone="warning" title={`Something is missing from ${name}`} className={className}>
      <ul className="grid gap-2 wrap-anywhere">
        {gaps.slice(0, MOST_SHOWN).map(({ after, before, amount }) => (
          <li key={before.id}>
            <strong>
              {formatMoney(Math.abs(amount))} {amount > 0 ? 'came in' : 'went out'}
            </strong>{' '}
            {after ? 'between these messages:' : 'before this message:'}
            {[...(after ? [after] : []), before].map((entry) => (
              <bdi key={entry.id} className="mt-1 block border-l-2 border-gilt pl-2 text-sm">
                {describePayment(entry, book)}
              </bdi>
            ))}
            {before.reversedBy && before.amount === Math.abs(amount) && (
              <p className="mt-1 text-sm">
                That payment is reversed in the book. If it did happen, enter it again by hand.
              </p>
            )}
          </li>
        ))}
      </ul>
      <p className="mt-2 text-sm text-muted">
        {gaps.length > MOST_SHOWN && `And ${counted(gaps.length - MOST_SHOWN, 'later gap')}. `}
        {note ??
          `Paste the missing message, or ${gaps[0]?.after ? 'enter the money by hand with the day that it moved' : 'check the opening balance'}.`}
      </p>
    </Notice>
  ));
}
