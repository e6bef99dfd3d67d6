import { checkProduct, PRODUCT_DETAILS } from '@/domain/shop/product';
import { checkedWith } from '../core/records/invariants';
import type { ServerPart } from '../core/server-part';
import { returningStock } from '../stock/orders';
import { stockIsCounts } from '../stock/set-directly';
import { cancelOrder } from './cancel';
import { forgetBuyer, forgetBuyers } from './forget-buyer';
import { keepOrderAsSold, recordOrderChange } from './invariants';
import { switchMobileMoney } from './mobile-money';
import { orderSeller, settleOrder } from './payments';
import { placeOrder } from './place';
import { productPicturesMatch } from './products';
import { settlePayment } from './settle';

export { answerList, showAuditTrail } from './audit-trail';
export { countCash } from './cash';
export { setEditorAsActor } from './invariants';
export { guardMobileMoney } from './mobile-money';
export { tellOfOrder, tellOfRemoval } from './notices';
export { keepPaidOrder } from './payments';
export { prepareProduct } from './products';

export const server: ServerPart<'shop'> = {
  writes: {
    'order.place': placeOrder,
    'order.cancel': cancelOrder,
    'order.settle': settlePayment,
    'shop.mobileMoney': switchMobileMoney,
  },
  invariants: {
    products: [checkedWith(PRODUCT_DETAILS, checkProduct), productPicturesMatch, stockIsCounts],
    orders: [keepOrderAsSold, settleOrder, recordOrderChange],
  },
  seller: orderSeller,
  forgetMember: forgetBuyer,
  forgetMembers: returningStock(forgetBuyers),
};
