import { Banknote, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { discardWrite, submitWrite } from '@/data/outbox/submit';
import { useWrites } from '@/data/outbox/use-outbox';
import { useRecords } from '@/data/store/use-records';
import { checked, formatNumber } from '@/domain/core/checks';
import { formatMoney, readAmount } from '@/domain/core/money';
import { ACCOUNTS, isNetwork } from '@/domain/money/setup';
import { formatOrderNumber } from '@/domain/shop/order';
import { owedOn, refundDueOn } from '@/domain/shop/payment';
import { useHoldRow } from '@/ui/admin/held-rows';
import { Button } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { useAction } from '@/ui/controls/use-action';
import { Badge } from '@/ui/feedback/badge';
import { confirm } from '@/ui/feedback/confirm';
import { Dialog, DialogActions } from '@/ui/feedback/dialog';
import { Notice } from '@/ui/feedback/notice';
import { Refused } from '@/ui/feedback/refused';
import { TextField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import type { AdminOrder } from './admin-order';

interface DialogProps {
  order: AdminOrder;
  onClose(): void;
}

const settle = (order: AdminOrder, action: 'take' | 'undo' | 'refund', amount: number, from = '') =>
  submitWrite('order.settle', { order: order.writeId, action, amount, cashSeen: order.paidInCash, from });

function Actions({ label, busy, onClose }: { label: string; busy: boolean; onClose(): void }) {
  return (
    <DialogActions onCancel={onClose}>
      <Button type="submit" busy={busy}>
        {label}
      </Button>
    </DialogActions>
  );
}

function CashDialog({ order, onClose }: DialogProps) {
  const owed = owedOn(order);
  const form = useForm({
    initial: { amount: formatNumber(owed) },
    check(typed) {
      const { amount, problem } = readAmount('Amount', typed.amount, 1);
      return checked(typed, { amount: problem ?? (amount > owed ? `Only ${formatMoney(owed)} is owed.` : undefined) });
    },
    submit: ({ amount }) => settle(order, 'take', readAmount('Amount', amount, 1).amount).then(onClose),
    failed: 'The cash was not recorded',
  });
  return (
    <Dialog title={`Cash for order ${formatOrderNumber(order.number)}`} onClose={onClose}>
      <Form form={form}>
        {order.claimed > 0 && (
          <Notice tone="warning" title={`They say they sent ${formatMoney(order.claimed)}`}>
            If cash settles the order, the treasurer stops looking for that. Ask them first.
          </Notice>
        )}
        <TextField label="Amount (UGX)" inputMode="numeric" autoComplete="off" {...form.field('amount')} />
        <Actions label="Take cash" busy={form.busy} onClose={onClose} />
      </Form>
    </Dialog>
  );
}

function RefundDialog({ order, onClose }: DialogProps) {
  const amount = refundDueOn(order);
  const accounts = useRecords('bookAccounts').value?.items ?? [];
  const ways = accounts
    .filter(({ id, type, retired }) => id === ACCOUNTS.cash || (isNetwork(type) && !retired))
    .map(({ id, name }) => ({ value: id, label: name }));
  const form = useForm({
    // A guess would leave two of the book's accounts wrong.
    initial: { from: order.paid === order.paidInCash ? ACCOUNTS.cash : '' },
    check: (typed) => checked(typed, { from: typed.from ? undefined : 'Choose where the money came from.' }),
    submit: ({ from }) => settle(order, 'refund', amount, from).then(onClose),
    failed: 'The refund was not recorded',
  });
  return (
    <Dialog title={`Refund of ${formatMoney(amount)}`} onClose={onClose}>
      <Form form={form}>
        <p className="text-muted">
          This sends no money. Record it once <bdi>{order.name}</bdi> has it back for order{' '}
          {formatOrderNumber(order.number)}.
        </p>
        <Choices label="Given back from" options={ways} {...form.field('from')} />
        <Actions label="Record refund" busy={form.busy} onClose={onClose} />
      </Form>
    </Dialog>
  );
}

export function PaymentControl({ order }: { order: AdminOrder }) {
  // A copy from when the dialog opened, so that the server can tell if someone else has recorded the same money.
  const [open, setOpen] = useState<{ Shown: typeof CashDialog; order: AdminOrder }>();
  const [busy, run] = useAction('The cash was not undone');
  const writes = useWrites('order.settle').filter(({ payload }) => payload.order === order.writeId);
  const isWaiting = writes.some(({ state }) => state === 'waiting');
  useHoldRow(order.id, open !== undefined);
  async function undo(): Promise<void> {
    const message = `For a mistake only: ${formatMoney(order.paidInCash)} will count as never taken.`;
    if (await confirm({ title: 'Undo this cash?', message, confirm: 'Undo cash' }))
      await settle(order, 'undo', order.paidInCash);
  }
  return (
    <>
      {order.claimed > 0 && (
        <p className="text-sm font-medium text-gilt">
          Says they sent {formatMoney(order.claimed)}. The treasurer has yet to find it.
        </p>
      )}
      {writes.map(
        ({ id, refusal }) =>
          refusal && (
            <Refused key={id} title="Not recorded" reason={refusal.message} onDiscard={() => discardWrite(id)} />
          ),
      )}
      {isWaiting ? (
        <p>
          <Badge>Saved on this phone</Badge>
        </p>
      ) : (
        <div className="flex flex-wrap gap-2 *:grow empty:hidden">
          {order.payment === 'unpaid' && (
            <Button look="secondary" icon={Banknote} onClick={() => setOpen({ Shown: CashDialog, order })}>
              Take cash
            </Button>
          )}
          {order.payment === 'refund due' && (
            <Button onClick={() => setOpen({ Shown: RefundDialog, order })}>Record refund</Button>
          )}
          {order.paidInCash > 0 && (
            <Button look="quiet" icon={Undo2} busy={busy} className="text-sm" onClick={() => run(undo)}>
              Undo cash
            </Button>
          )}
        </div>
      )}
      {open && <open.Shown order={open.order} onClose={() => setOpen(undefined)} />}
    </>
  );
}
