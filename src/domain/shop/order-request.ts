import * as v from 'valibot';
import { LIMITS } from '../core/limits';
import { optionalFlag, optionalText } from '../core/schemas';
import { BAD_QUANTITY } from './basket';
import { ONLINE_PAYMENT } from './order';
import { stamp } from './stamp';

const NO_FEE = 'An order must give the fee that the buyer saw.';

// A line's name and size come back in a refusal's words, so their length is bounded.
const cutTo = (length: number) =>
  v.pipe(
    optionalText,
    v.transform((text) => text.slice(0, length)),
  );

const line = v.object(
  {
    productId: optionalText,
    name: v.pipe(
      cutTo(LIMITS.title * 2),
      v.transform((name) => name || 'An item'),
    ),
    size: cutTo(LIMITS.size * 2),
    price: v.nullish(v.number(), 0),
    quantity: v.nullish(v.number(BAD_QUANTITY), 0),
  },
  'A line has a product, a size, a price, and a whole number for its quantity.',
);

const basket = {
  lines: v.nullish(v.array(line), []),
  handover: v.nullish(v.picklist(['delivery', 'collection'], 'Choose delivery or collection.'), 'delivery'),
  fee: v.nullish(v.pipe(v.number(NO_FEE), v.integer(NO_FEE), v.minValue(0, NO_FEE)), -1),
};

/** Its prices and fee are only what the member says that they saw. */
export const orderRequest = v.strictObject(
  {
    name: optionalText,
    email: optionalText,
    phone: optionalText,
    address: optionalText,
    note: optionalText,
    paymentMethod: v.pipe(optionalText, v.picklist(['cash', 'mobile'], ONLINE_PAYMENT)),
    ...basket,
  },
  ({ expected, input }) => (expected === 'never' ? `An order cannot set its own “${`${input}`.slice(0, 30)}”.` : ''),
);

/** `seal` is the server's signature. With it, a restored server takes the order back as it was sold. */
export const orderReceipt = v.object({
  number: v.string(),
  sold: v.object(basket),
  mailed: optionalFlag,
  /** Only if mobile money was asked for and accepted. */
  byMobileMoney: v.optional(v.boolean()),
  seal: v.string(),
  stamp: v.optional(stamp),
});
export type OrderReceipt = v.InferOutput<typeof orderReceipt>;
