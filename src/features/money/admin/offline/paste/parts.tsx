// What the preview's three lists share.
import { ArrowDownLeft, ArrowLeftRight, ArrowUpRight, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatNumber } from '@/domain/core/checks';
import { type Draft, ENTRY_TYPES } from '@/domain/money/entry';
import type { PasteContext, Row } from '@/domain/money/messages/row';
import { classes } from '@/ui/classes';
import { Pager, pageOf } from '@/ui/controls/pager';
import { nameIn } from '../entry-words';
import { whenOf, whoOf } from '../payment-words';
import type { Book } from '../use-book';
import type { Payer } from '../use-payers';
import type { Choose } from './use-pile';

export interface Tools {
  book: Book;
  payers: Payer[] | undefined;
  choices: PasteContext['choices'];
  choose: Choose;
  /** Opens the entry form for the row or the text with this id. */
  enterByHand(what: { id: string; texts: string[]; start: Partial<Draft> }): void;
}

export function MessageText({ texts }: { texts: string[] }) {
  return (
    <blockquote
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a long one scrolls
      tabIndex={0}
      className="max-h-56 overflow-y-auto rounded-xl bg-sunken p-3 text-sm whitespace-pre-line wrap-anywhere"
    >
      {texts.join('\n\n')}
    </blockquote>
  );
}

/** Who, when and how much. */
export function Headline({ row: { draft, payment }, book }: { row: Row; book: Book }) {
  const isReversal = payment.action === 'reversed';
  const isIn = draft.type === 'in';
  const Icon = isReversal ? Undo2 : isIn ? ArrowDownLeft : draft.type === 'out' ? ArrowUpRight : ArrowLeftRight;
  const account = draft.type === 'transfer' ? '' : `${nameIn(book.accounts, draft.account)} · `;
  return (
    <span className="split items-start">
      <span>
        <bdi className="block truncate font-semibold">{whoOf(draft, book)}</bdi>
        <span className="block text-sm text-muted">
          {account}
          {whenOf(draft, book)}
        </span>
      </span>
      <span className={classes('flex shrink-0 items-center gap-1 font-bold tabular-nums', isIn && 'text-primary')}>
        <Icon className="size-4" />
        <span className="sr-only">{isReversal ? 'Reversal' : ENTRY_TYPES[draft.type]}, UGX </span>
        {formatNumber(draft.amount)}
      </span>
    </span>
  );
}

interface PagedProps<Item> {
  label: string;
  items: Item[];
  size: number;
  children(item: Item): ReactNode;
}

export function Paged<Item extends { id: string }>({ label, items, size, children }: PagedProps<Item>) {
  const [wanted, setPage] = useState(1);
  const { items: shown, page, pages } = pageOf(items, wanted, size);
  return (
    <>
      <ul aria-label={label} className="card divide-y divide-line overflow-hidden">
        {shown.map((item) => (
          <li key={item.id}>{children(item)}</li>
        ))}
      </ul>
      {pages > 1 && <Pager label={`Pages of “${label}”`} page={page} pages={pages} onPage={setPage} />}
    </>
  );
}
