import { Hourglass, Smartphone } from 'lucide-react';
import { useState } from 'react';
import { submitWrite } from '@/data/outbox/submit';
import { useWrites } from '@/data/outbox/use-outbox';
import { openDraft } from '@/data/store/drafts';
import { formatNumber } from '@/domain/core/checks';
import { readFields } from '@/domain/core/fields';
import { formatMoney, readAmount } from '@/domain/core/money';
import { FUNDS } from '@/domain/money/setup';
import { sourceOf } from '@/domain/money/source';
import { isCancelled } from '@/domain/shop/order';
import { owedOn } from '@/domain/shop/payment';
import { type Payment, PayPanel } from '@/features/core/pay/pay-panel';
import { ButtonLink } from '@/ui/controls/button';
import { Notice } from '@/ui/feedback/notice';
import { TextField } from '@/ui/forms/field';
import type { OwnOrder } from './use-own-orders';

/** `left` is what the buyer should still send. It is 0 until the server has accepted the order. */
function useOwing(order: OwnOrder): { claimed: number; isUnsent: boolean; left: number } {
  const source = sourceOf('orders', order.writeId);
  const writes = useWrites('claim.make').filter(
    ({ state, payload }) => payload.source === source && (state === 'waiting' || state === 'received'),
  );
  const claimed = writes.reduce((sum, { payload }) => sum + payload.amount, order.claimed);
  const isAsked = order.paymentMethod === 'mobile' && order.payment === 'unpaid' && !order.cancelling;
  return {
    claimed,
    isUnsent: writes.some(({ state }) => state === 'waiting'),
    left: isAsked ? Math.max(0, owedOn(order) - claimed) : 0,
  };
}

/** For the order's card: a payment that waits for the treasurer, and the way to `PayOrder`. */
export function PaymentPrompt({ order, hasPanel }: { order: OwnOrder; hasPanel: boolean }) {
  const { claimed, isUnsent, left } = useOwing(order);
  return (
    <>
      {claimed > 0 && (
        <Notice icon={Hourglass} title={`You said you paid ${formatMoney(claimed)}`}>
          {isUnsent ? 'That is saved on this phone. ' : ''}
          {isCancelled(order.status) ? 'A refund is due' : 'It counts as paid'} once the treasurer finds it.
        </Notice>
      )}
      {left > 0 && !hasPanel && (
        <ButtonLink to="/order-success" search={{ order: order.writeId }} icon={Smartphone}>
          Pay {formatMoney(left)}
        </ButtonLink>
      )}
    </>
  );
}

function PayForm({ writeId, left }: { writeId: string; left: number }) {
  const [draft] = useState(() => openDraft(`part.${writeId}`));
  const [typed, setTyped] = useState(() => readFields({ amount: formatNumber(left) }, draft.saved).amount);
  const { amount, problem } = readAmount('Amount', typed, 1);
  const error = problem ?? (amount > left ? `Only ${formatMoney(left)} is left to pay.` : undefined);
  function change(text: string): void {
    setTyped(text);
    draft.save({ amount: text });
  }
  async function claim(payment: Payment): Promise<void> {
    draft.clear();
    await submitWrite('claim.make', {
      ...payment,
      fund: FUNDS.general,
      semester: '',
      source: sourceOf('orders', writeId),
    });
  }
  return (
    <section aria-label="Pay by mobile money" className="card grid grid-cols-1 gap-4 p-4 sm:p-5">
      <h2 className="text-lg font-bold">Pay by mobile money</h2>
      <TextField
        label="Amount (UGX)"
        hint="You can pay part now, and the rest later."
        inputMode="numeric"
        autoComplete="off"
        value={typed}
        onChange={change}
        error={error}
      />
      {!error && <PayPanel amount={amount} name={`order.${writeId}`} onPaid={claim} />}
    </section>
  );
}

export function PayOrder({ order }: { order: OwnOrder }) {
  const { left } = useOwing(order);
  return left > 0 && <PayForm key={left} writeId={order.writeId} left={left} />;
}
