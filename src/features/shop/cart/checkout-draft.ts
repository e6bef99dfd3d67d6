import { type Draft, openDraft } from '@/data/store/drafts';
import type { Handover } from '@/domain/shop/basket';
import type { Buyer, PaymentMethod } from '@/domain/shop/order';

export type CheckoutValues = Buyer & { handover: Handover; paymentMethod: PaymentMethod };

/** What was typed at checkout, or what a refused order held when the member chose to change it. */
export function openCheckoutDraft(): Draft<Partial<CheckoutValues>> {
  return openDraft('checkout');
}
