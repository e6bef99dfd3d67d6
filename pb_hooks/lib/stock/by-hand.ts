import { oneLine, tooLong } from '@/domain/core/checks';
import { LIMITS } from '@/domain/core/limits';
import { isCounted } from '@/domain/shop/availability';
import { countsProblem } from '@/domain/stock/counts';
import { findRecord } from '../core/support/records';
import { Refused, refuseProblems, type WriteHandler } from '../core/writes/handler';
import { moveStock, stockOf } from './moves';
import { takeForOrdersSince } from './orders';
import { stampFor } from './stamp';

/** A size that is not on offer is counted all the same: it may have been removed while the write was waiting. */
export const recordByHand =
  (type: 'delivery' | 'recount'): WriteHandler<'stock.deliver' | 'stock.recount'> =>
  ({ app, id, member, payload, earlier }) => {
    const note = oneLine(payload.note);
    const counts = payload.counts.map(({ size, quantity }) => ({ size: oneLine(size), quantity }));
    refuseProblems({
      counts: countsProblem(counts, type === 'delivery' ? 1 : 0),
      note: tooLong('The note', note, LIMITS.title),
    });
    const product = findRecord(app, 'products', payload.product);
    if (!product) throw new Refused({ code: 'gone', message: 'That product has been deleted.' });
    const stamp = stampFor(app, id, earlier?.result, payload.at);
    for (const count of counts)
      moveStock(app, { ...count, product: product.id, type, note, at: stamp.at, cause: id, by: member.id });
    if (type === 'recount' && !isCounted(stockOf(product))) takeForOrdersSince(app, product.id, stamp.at);
    return stamp;
  };
