import { useState } from 'react';
import { saveRecord } from '@/data/remote/admin/save-record';
import { checked, paragraphs, required } from '@/domain/core/checks';
import { LIMITS } from '@/domain/core/limits';
import { ADMIN_STATUSES, CANCELLED_BY_USER, formatOrderNumber } from '@/domain/shop/order';
import { Button } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { confirm } from '@/ui/feedback/confirm';
import { Dialog, DialogActions } from '@/ui/feedback/dialog';
import { toast } from '@/ui/feedback/toast';
import { SelectField, TextArea } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import type { AdminOrder } from './admin-order';

const FAILED = 'Failed to update status';

/** Refused if the order changed since it was shown: the buyer may just have cancelled. */
async function setStatus({ id, updated }: AdminOrder, status: string, cancelReason = ''): Promise<void> {
  await saveRecord({ collection: 'orders', id, baseVersion: updated, values: { status, cancelReason } });
  toast.success(`Status updated to ${status}`);
}

function CancelDialog({ order, onClose }: { order: AdminOrder; onClose(): void }) {
  const form = useForm({
    initial: { cancelReason: '' },
    check: (values) =>
      checked(values, { cancelReason: required('A reason', paragraphs(values.cancelReason), LIMITS.note) }),
    submit: ({ cancelReason }) => setStatus(order, 'Cancelled', cancelReason).then(onClose),
    onFailure: ({ message }) => toast.error(FAILED, message),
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
  // A copy from when the dialog opened. The list keeps refreshing, and the save must name the version that was shown.
  const [cancelling, setCancelling] = useState<AdminOrder>();
  const [, run] = useAction(FAILED);
  async function choose(status: string): Promise<void> {
    const overrule = {
      title: 'The buyer cancelled this order',
      message: `Mark it ${status} all the same?`,
      confirm: `Mark it ${status}`,
    };
    if (status === 'Cancelled') setCancelling(order);
    else if (order.status !== CANCELLED_BY_USER || (await confirm(overrule))) await run(() => setStatus(order, status));
  }
  return (
    <>
      <SelectField label="Status" value={order.status} onChange={choose}>
        {ADMIN_STATUSES.map((status) => (
          <option key={status}>{status}</option>
        ))}
        {order.status === CANCELLED_BY_USER && <option value={CANCELLED_BY_USER}>Cancelled by user</option>}
      </SelectField>
      {cancelling && <CancelDialog order={cancelling} onClose={() => setCancelling(undefined)} />}
    </>
  );
}
