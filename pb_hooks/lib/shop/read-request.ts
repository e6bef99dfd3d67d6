import { isObject, readFields } from '@/domain/core/fields';
import { LIMITS } from '@/domain/core/limits';
import { LINE, type Line, linesProblem } from '@/domain/shop/basket';
import { BUYER, checkBuyer, ONLINE_PAYMENT } from '@/domain/shop/order';
import type { OrderRequest } from '@/domain/shop/order-request';
import { refuseProblems } from '../core/writes/handler';

const REQUEST = { ...BUYER, lines: [] as unknown[], handover: 'delivery', fee: -1, paymentMethod: '' };

function readLine(line: unknown): Line {
  const { name, size, ...rest } = readFields(LINE, line);
  // These two come back in a refusal's words.
  return { ...rest, name: name.slice(0, LIMITS.title * 2) || 'An item', size: size.slice(0, LIMITS.size * 2) };
}

/** Refuses whatever no honest phone would send. The prices in it are only what the member says they saw. */
export function readOrderRequest(payload: unknown): OrderRequest {
  const madeUp = Object.keys(isObject(payload) ? payload : {}).find((key) => !Object.keys(REQUEST).includes(key));
  const { values, problems } = checkBuyer(readFields(REQUEST, payload));
  const { handover, paymentMethod } = values;
  const lines = values.lines.slice(0, LIMITS.orderLines + 1).map(readLine);
  refuseProblems({
    order: madeUp && `An order cannot set its own “${madeUp.slice(0, 30)}”.`,
    lines: linesProblem(lines),
    paymentMethod: paymentMethod === 'cash' ? undefined : ONLINE_PAYMENT,
    handover: ['delivery', 'collection'].includes(handover) ? undefined : 'Choose delivery or collection.',
    fee: Number.isInteger(values.fee) && values.fee >= 0 ? undefined : 'An order must give the fee that the buyer saw.',
    ...problems,
  });
  return { ...values, lines } as OrderRequest;
}
