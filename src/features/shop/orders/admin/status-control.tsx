import { useRef, useState } from 'react';
import { readRecord, saveEdit } from '@/data/remote/admin/save-edit';
import { saveRecord } from '@/data/remote/admin/save-record';
import { checked, paragraphs, required } from '@/domain/core/checks';
import { LIMITS } from '@/domain/core/limits';
import type { FieldValues } from '@/domain/core/merge';
import { formatMoney } from '@/domain/core/money';
import { ADMIN_STATUSES, CANCELLED_BY_USER, formatOrderNumber, statusWords } from '@/domain/shop/order';
import { owedOn } from '@/domain/shop/payment';
import { groupsIn } from '@/features/core/admin/edit/field-words';
import { tellOutcome, useConflictQuestion } from '@/features/core/admin/edit/use-conflict-question';
import { useHoldRow } from '@/ui/admin/held-rows';
import { Button } from '@/ui/controls/button';
import { confirm } from '@/ui/feedback/confirm';
import { Dialog, DialogActions } from '@/ui/feedback/dialog';
import { useFailureToast } from '@/ui/feedback/use-failure-toast';
import { SelectField, TextArea } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import type { AdminOrder } from './admin-order';

const FAILED = 'Failed to update status';

/** A choice, and no status of its own: it is Delivered, with `onCredit`. */
const ON_CREDIT = 'Delivered, not paid';

const WORDS = {
  status: {
    label: 'Status',
    with: ['cancelReason', 'onCredit'],
    show: ({ status, cancelReason, handover, onCredit }: AdminOrder) =>
      status === CANCELLED_BY_USER
        ? 'Cancelled by the buyer'
        : onCredit
          ? ON_CREDIT
          : statusWords({ status, handover }) + (cancelReason && `: ${cancelReason}`),
  },
};

/** Saves one choice after another. `shown` is the order as the officer saw it: the buyer may just have cancelled. */
function useStatusChange() {
  const { choose, question } = useConflictQuestion(WORDS);
  const sent = useRef<FieldValues[]>([]);
  const last = useRef<Promise<unknown>>(Promise.resolve());
  const [saving, setSaving] = useState(0);
  async function setStatus(shown: AdminOrder, chosen: string, cancelReason = ''): Promise<boolean> {
    const status = chosen === ON_CREDIT ? 'Delivered' : chosen;
    const staysOwed =
      chosen === ON_CREDIT || (shown.paymentMethod === 'mobile' && shown.paid < shown.total + shown.fee);
    const onCredit = status === 'Delivered' && staysOwed;
    const save = () =>
      saveEdit({
        base: { ...shown },
        mine: { status, cancelReason, onCredit },
        sent: sent.current,
        together: groupsIn(WORDS),
        choose,
        read: () => readRecord('orders', shown.id),
        async send(values, { id, updated }) {
          if (values.status) await saveRecord({ collection: 'orders', id, baseVersion: updated, values });
          // The earlier tries are over. If one of their statuses returns, someone else chose it.
          sent.current = [values];
        },
      });
    const outcome = last.current.then(save, save);
    last.current = outcome;
    setSaving((count) => count + 1);
    return tellOutcome(
      await outcome.finally(() => setSaving((count) => count - 1)),
      `Status updated to ${statusWords({ ...shown, status: chosen })}`,
    );
  }
  return { setStatus, saving: saving > 0, question };
}

interface CancelDialogProps {
  order: AdminOrder;
  /** Resolves with false if the dialog should stay. */
  onCancel(reason: string): Promise<boolean>;
  onClose(): void;
}

function CancelDialog({ order, onCancel, onClose }: CancelDialogProps) {
  const form = useForm({
    initial: { cancelReason: '' },
    check: (values) =>
      checked(values, { cancelReason: required('A reason', paragraphs(values.cancelReason), LIMITS.note) }),
    submit: ({ cancelReason }) => onCancel(cancelReason).then((over) => over && onClose()),
    failed: FAILED,
  });
  return (
    <Dialog title={`Cancel order ${formatOrderNumber(order.number)}?`} onClose={onClose}>
      <Form form={form} className="gap-0!">
        <TextArea
          label="Reason"
          rows={3}
          hint={`${order.name} will see this.${order.paid ? ` A refund of ${formatMoney(order.paid)} will be due.` : ''}`}
          {...form.field('cancelReason')}
        />
        <DialogActions>
          <Button look="secondary" onClick={onClose}>
            Keep order
          </Button>
          <Button look="danger" type="submit" busy={form.busy}>
            Cancel order
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

export function StatusControl({ order }: { order: AdminOrder }) {
  // A copy from when the dialog opened. The list keeps refreshing, and the change began from what was shown.
  const [cancelling, setCancelling] = useState<AdminOrder>();
  const { setStatus, saving, question } = useStatusChange();
  const failure = useFailureToast();
  // Delivering a mobile money order never takes cash, so it needs no second choice.
  const mayOwe = order.paymentMethod === 'cash' && owedOn(order) > 0;
  useHoldRow(order.id, saving || cancelling !== undefined);
  async function choose(status: string): Promise<void> {
    const words = statusWords({ ...order, status });
    const overrule = {
      title: 'The buyer cancelled this order',
      message: `Mark it ${words} all the same?`,
      confirm: `Mark it ${words}`,
    };
    failure.clear();
    if (status === 'Cancelled') setCancelling(order);
    else if (order.status !== CANCELLED_BY_USER || (await confirm(overrule)))
      await setStatus(order, status).catch((error) => failure.show(FAILED, error));
  }
  return (
    <>
      <SelectField label="Status" value={mayOwe && order.onCredit ? ON_CREDIT : order.status} onChange={choose}>
        {ADMIN_STATUSES.flatMap((status) => (status === 'Delivered' && mayOwe ? [status, ON_CREDIT] : status)).map(
          (status) => (
            <option key={status} value={status}>
              {statusWords({ ...order, status })}
            </option>
          ),
        )}
        {order.status === CANCELLED_BY_USER && <option value={CANCELLED_BY_USER}>Cancelled by user</option>}
      </SelectField>
      {cancelling && (
        <CancelDialog
          order={cancelling}
          onCancel={(reason) => setStatus(cancelling, 'Cancelled', reason)}
          onClose={() => setCancelling(undefined)}
        />
      )}
      {question}
    </>
  );
}
