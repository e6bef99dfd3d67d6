import type { ReactNode } from 'react';
import { Pending } from '@/ui/feedback/states';
import { type Book, useBook } from './use-book';

export const TO_THE_BOOK = { to: '/admin/money', label: 'The book' } as const;

/** Waits for the whole of the phone's copy, since half of one would show wrong balances. */
export function WithBook({ children }: { children(book: Book): ReactNode }) {
  const { value, pending } = useBook();
  return <Pending why={pending}>{value && !pending && children(value)}</Pending>;
}
