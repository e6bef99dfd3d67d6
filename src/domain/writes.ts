import type { Person } from './account';
import type { OrderReceipt, OrderRequest } from './order';

/** Everything a member can send through the outbox, and what the server answers once it is applied. */
export interface Writes {
  /** A new photo travels as the file `photo`. */
  'profile.update': { payload: Person & { removePhoto: boolean }; result: null };
  'event.reply': { payload: { event: string; coming: boolean }; result: null };
  /** `photo` is a gallery photo that the message asks to have removed. */
  'message.send': { payload: { message: string; photo?: string }; result: null };
  'order.place': { payload: OrderRequest; result: OrderReceipt };
  /** `order` is the id of the write that placed it, so that an order can be cancelled before it has a number. */
  'order.cancel': { payload: { order: string }; result: null };
}

export type WriteType = keyof Writes;
