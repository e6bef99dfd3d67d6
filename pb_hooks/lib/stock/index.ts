import type { ServerPart } from '../core/server-part';
import { recordByHand } from './by-hand';
import { followClaim, followPayment } from './sale-money';
import { sell, undoSale } from './stall';

export { followOrder } from './orders';
export { listMoves, tallySizes } from './reports';
export { noteEditor, recountOnSave } from './set-directly';

export const server: ServerPart<'stock'> = {
  writes: {
    'stock.deliver': recordByHand('delivery'),
    'stock.recount': recordByHand('recount'),
    'stall.sell': sell,
    'stall.undo': undoSale,
  },
  // A sale at the stall is no member's to claim.
  seller: { describe: () => undefined, paymentChanged: followPayment, claimChanged: followClaim },
};
