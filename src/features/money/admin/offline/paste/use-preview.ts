import { useMemo } from 'react';
import { useSettings } from '@/data/store/site';
import type { Claim } from '@/domain/money/claim';
import { usualAccount } from '@/domain/money/messages/meaning';
import { writesOf } from '@/domain/money/messages/plan';
import { previewOf } from '@/domain/money/messages/preview';
import { readPaste } from '@/domain/money/messages/read';
import { withWrites } from '@/domain/money/overlay';
import type { Book } from '../use-book';
import type { Payer } from '../use-payers';
import type { usePile } from './use-pile';

export interface PreviewProps {
  book: Book;
  claims: Claim[];
  payers: Payer[] | undefined;
  pile: ReturnType<typeof usePile>;
}

/** `after` is the book as it will be once the `writes` are made. */
export function usePreview({ book, claims, payers, pile }: PreviewProps) {
  const { timeZone } = useSettings();
  const { text, choices } = pile;
  const { mtn = usualAccount(book.accounts, 'mtn'), airtel = usualAccount(book.accounts, 'airtel') } = pile.accountOf;
  const [onMtn = 0, onAirtel = 0] = [mtn, airtel].map((id) => book.accounts.find((one) => one.id === id)?.balance);
  const readings = useMemo(() => readPaste(text, { mtn: [onMtn], airtel: [onAirtel] }), [text, onMtn, onAirtel]);
  return useMemo(() => {
    const accountOf = { mtn, airtel };
    const preview = previewOf(readings, { book, claims, people: payers ?? [], timeZone, accountOf, choices });
    const writes = writesOf(preview.rows);
    const now = Date.now();
    const { entries, months } = withWrites(
      book,
      writes.map((write, at) => ({ ...write, owner: '', createdAt: now + at })),
    );
    return { ...preview, writes, accountOf, after: { ...book, entries, months } as Book };
  }, [readings, book, claims, payers, timeZone, mtn, airtel, choices]);
}
