// The records and payloads of stock and the stall. Every member downloads this file, so the rules are elsewhere.
import * as v from 'valibot';
import { optionalFlag, optionalText } from '../core/schemas';
import type { Line } from '../shop/basket';
import { stamp } from '../shop/stamp';

/** `stop` ends the counting of a size. */
export type MoveType = 'delivery' | 'recount' | 'stop' | 'order' | 'sale' | 'return';

export const MOVE = {
  product: '',
  size: '',
  type: 'recount' as MoveType,
  /** For a recount, what was counted. Otherwise what came in, or, negative, what went out. */
  quantity: 0,
  /** What it did to the count on arrival: nothing, if a later recount had seen its goods already. */
  change: 0,
  /** The count after it arrived. */
  left: 0,
  /** When it happened, in ISO form. That can be days before it arrived. */
  at: '',
  /** The id of its order, its sale or its write. */
  cause: '',
  note: '',
};
export type Move = typeof MOVE;

export type Method = 'cash' | 'mobile';

export const SALE = {
  lines: [] as Line[],
  total: 0,
  method: 'cash' as Method,
  /** `undone` was a mistake, and never happened. `refunded` happened, and the goods came back for cash. */
  state: 'sold' as 'sold' | 'undone' | 'refunded',
  /** What the shopkeeper should look at, such as a count that went below zero. */
  flags: [] as string[],
  at: '',
  day: '',
  /** The day on which it was undone or refunded. */
  undoneOn: '',
  seller: '',
  undoneBy: '',
};
export type Sale = typeof SALE & { id: string };

export const stockRequest = v.object({
  product: v.string(),
  counts: v.array(v.object({ size: v.string(), quantity: v.number() })),
  note: optionalText,
  at: optionalText,
});

export const saleRequest = v.object({
  lines: v.array(
    v.object({ productId: v.string(), name: v.string(), size: v.string(), price: v.number(), quantity: v.number() }),
  ),
  method: v.picklist(['cash', 'mobile'], 'Choose cash or mobile money.'),
  at: optionalText,
  /** The sale's id, if that is not the write's: a refused sale is sent again as a new write. */
  sale: v.optional(v.string()),
});

/** It repeats the sale, which after a restore may not be back yet. */
export const undoRequest = v.object({
  sale: v.object({ id: v.string(), ...v.omit(saleRequest, ['sale']).entries }),
  refund: optionalFlag,
  at: optionalText,
});

export const saleReceipt = v.object({ ...stamp.entries, booked: v.boolean(), paidOut: optionalFlag });
