import { greeting } from '@/domain/account/person';
import { type Basket, billOf } from '@/domain/shop/basket';
import { type Buyer, formatOrderNumber, nextStep, type PaymentMethod } from '@/domain/shop/order';
import type { Letter } from '../core/mail/compose';

/** Without `buyer`, the mail quotes nothing that the buyer typed. Use that for an unverified address. */
export function confirmationLetter(number: string, sold: Basket, method: PaymentMethod, buyer?: Buyer): Letter {
  const next = buyer ? nextStep(sold.handover, buyer.phone) : 'Our staff will phone the number given with it.';
  const paying =
    method === 'mobile'
      ? 'Open the order in the app to pay by mobile money. You can cancel there until you get it.'
      : 'You pay in cash when you get it. Until then you can cancel in the app.';
  return {
    subject: `Your order ${formatOrderNumber(number)}`,
    paragraphs: [
      `${greeting(buyer?.name)}.`,
      `We have your order, number ${formatOrderNumber(number)}. ${next}`,
      billOf(sold)
        .map(({ label, amount }) => `${label}: ${amount}`)
        .join('\n'),
      ...(buyer?.address ? [`Deliver to: ${buyer.address}`] : []),
    ],
    action: { label: 'See your orders', path: '/profile' },
    footnote: `${paying}${buyer ? '' : ' If you did not order this, ignore this email.'}`,
  };
}
