import { greeting } from '@/domain/account';
import { type Basket, billOf } from '@/domain/basket';
import { type Buyer, formatOrderNumber, nextStep } from '@/domain/order';
import type { Letter } from '../mail/compose';

export function confirmationLetter(number: string, buyer: Buyer, sold: Basket): Letter {
  return {
    subject: `Your order ${formatOrderNumber(number)}`,
    paragraphs: [
      `${greeting(buyer.name)}.`,
      `We have your order, number ${formatOrderNumber(number)}. ${nextStep(sold.handover, buyer.phone)}`,
      billOf(sold)
        .map(({ label, amount }) => `${label}: ${amount}`)
        .join('\n'),
      ...(buyer.address ? [`Deliver to: ${buyer.address}`] : []),
    ],
    action: { label: 'See your orders', path: '/profile' },
    footnote: 'You pay in cash when you get it. Until then you can cancel in the app.',
  };
}
