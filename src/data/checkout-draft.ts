import type { Handover } from '@/domain/basket';
import type { Buyer } from '@/domain/order';
import { type Draft, openDraft } from './device/drafts';

export type CheckoutValues = Buyer & { handover: Handover };

/** What was typed at checkout, or what a refused order held when the member chose to change it. */
export function openCheckoutDraft(): Draft<CheckoutValues> {
  return openDraft('checkout');
}
