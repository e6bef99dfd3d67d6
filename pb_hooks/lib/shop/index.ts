import { checkProduct, PRODUCT_DETAILS } from '@/domain/shop/product';
import { checkedWith } from '../core/records/invariants';
import type { ServerPart } from '../core/server-part';
import { returningStock } from '../stock/orders';
import { stockIsCounts } from '../stock/set-directly';
import { cancelOrder } from './cancel';
import { forgetBuyer, forgetBuyers } from './forget-buyer';
import { keepOrderAsSold, recordOrderChange } from './invariants';
import { placeOrder } from './place';
import { productPicturesMatch } from './products';

export { answerList, showAuditTrail } from './audit-trail';
export { countCash } from './cash';
export { setEditorAsActor } from './invariants';
export { tellOfOrder, tellOfRemoval } from './notices';
export { prepareProduct } from './products';

export const server: ServerPart<'shop'> = {
  writes: { 'order.place': placeOrder, 'order.cancel': cancelOrder },
  invariants: {
    products: [checkedWith(PRODUCT_DETAILS, checkProduct), productPicturesMatch, stockIsCounts],
    orders: [keepOrderAsSold, recordOrderChange],
  },
  forgetMember: forgetBuyer,
  forgetMembers: returningStock(forgetBuyers),
};
