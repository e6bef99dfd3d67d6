// An event as its form holds it, with numbers as text.
import type { Problems } from '@/domain/core/checks';
import { readFields } from '@/domain/core/fields';
import type { RecordOf } from '@/domain/core/kinds';
import { readAmount } from '@/domain/core/money';
import { checkEvent, EVENT_DETAILS } from '@/domain/events/event';
import { FUNDS } from '@/domain/money/setup';

const BLANK = { ...EVENT_DETAILS, capacity: '', guests: '0', price: '', andLater: false };
export type Typed = typeof BLANK;

export const toForm = (event: RecordOf<'events'> | undefined): Typed =>
  readFields(BLANK, {
    ...event,
    capacity: String(event?.capacity || ''),
    guests: String(event?.guests ?? 0),
    price: String(event?.price || ''),
    fund: event?.fund || FUNDS.general,
  });

function readEvent({ andLater: _, ...typed }: Typed, endBefore?: string) {
  const price = readAmount('Price', typed.price.trim() || '0', 0);
  const numbers = {
    capacity: Number(typed.capacity.replace(/[,\s]/g, '')),
    guests: Number(typed.guests),
    price: price.amount,
  };
  const { values, problems } = checkEvent({ ...typed, ...numbers }, endBefore);
  return { values, problems: { ...problems, ...(price.problem && { price: price.problem }) } };
}

export const problemsOf = (typed: Typed, endBefore?: string): Problems<Typed> => readEvent(typed, endBefore).problems;

export function toRecord(typed: Typed) {
  // The server sets `slot`.
  const { slot: _, ...values } = readEvent(typed).values;
  return values;
}
