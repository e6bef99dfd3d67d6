import type { Person } from '../account/person';
import type { OrderReceipt, OrderRequest } from '../shop/order';

/** Everything a member can send through the outbox, and what the server answers once it is applied. */
export interface Writes {
  /** A new photo travels as the file `photo`. */
  'profile.update': { payload: Person & { removePhoto: boolean }; result: null };
  'event.reply': { payload: { event: string; coming: boolean }; result: null };
  /** `photo` is a gallery photo that the message asks to have removed. */
  'message.send': { payload: { message: string; photo?: string }; result: null };
  /** `answers` holds an option's index, or -1, for each question. `title` is only for the phone's own list. */
  'quiz.attempt': {
    payload: { quizId: string; version: string; title: string; answers: number[]; showName: boolean };
    result: { seal: string };
  };
  'quiz.name': { payload: { quizId: string; showName: boolean }; result: null };
  'order.place': { payload: OrderRequest; result: OrderReceipt };
  /** `order` is the id of the write that placed it, so that an order can be cancelled before it has a number. */
  'order.cancel': { payload: { order: string }; result: null };
}

export type WriteType = keyof Writes;
