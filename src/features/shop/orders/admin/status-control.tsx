import { useRef, useState } from 'react';
import { readRecord, saveEdit } from '@/data/remote/admin/save-edit';
import { saveRecord } from '@/data/remote/admin/save-record';
import { checked, paragraphs, required } from '@/domain/core/checks';
import { LIMITS } from '@/domain/core/limits';
import type { FieldValues } from '@/domain/core/merge';
import { ADMIN_STATUSES, CANCELLED_BY_USER, formatOrderNumber } from '@/domain/shop/order';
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

const WORDS = {
  status: {
    label: 'Status',
    with: ['cancelReason'],
    show: ({ status, cancelReason }: AdminOrder) =>
      status === CANCELLED_BY_USER ? 'Cancelled by the buyer' : status + (cancelReason && `: ${cancelReason}`),
  },
};

/** Saves one choice after another. `shown` is the order as the officer saw it: the buyer may just have cancelled. */
function useStatusChange() {
  const { choose, question } = useConflictQuestion(WORDS);
  const sent = useRef<FieldValues[]>([]);
  const last = useRef<Promise<unknown>>(Promise.resolve());
  const [saving, setSaving] = useState(0);
  async function setStatus(shown: AdminOrder, status: string, cancelReason = ''): Promise<boolean> {
    const save = () =>
      saveEdit({
        base: { ...shown },
        mine: { status, cancelReason },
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
    return tellOutcome(await outcome.finally(() => setSaving((count) => count - 1)), `Status updated to ${status}`);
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
        <TextArea label="Reason" rows={3} hint={`${order.name} will see this.`} {...form.field('cancelReason')} />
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
  useHoldRow(order.id, saving || cancelling !== undefined);
  async function choose(status: string): Promise<void> {
    const overrule = {
      title: 'The buyer cancelled this order',
      message: `Mark it ${status} all the same?`,
      confirm: `Mark it ${status}`,
    };
    failure.clear();
    if (status === 'Cancelled') setCancelling(order);
    else if (order.status !== CANCELLED_BY_USER || (await confirm(overrule)))
      await setStatus(order, status).catch((error) => failure.show(FAILED, error));
  }
  return (
    <>
      <SelectField label="Status" value={order.status} onChange={choose}>
        {ADMIN_STATUSES.map((status) => (
          <option key={status}>{status}</option>
        ))}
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
