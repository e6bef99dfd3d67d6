import { useNavigate } from '@tanstack/react-router';
import { useOverlay } from '@/data/outbox/use-overlay';
import { signOut } from '@/data/session/change-account';
import { reportStorageFault } from '@/data/store/storage';
import { useRecords } from '@/data/store/use-records';
import type { Member } from '@/domain/core/kinds';
import { isOpen, ORDER_FIELDS } from '@/domain/shop/order';
import { Button } from '@/ui/controls/button';
import { Dialog, DialogActions } from '@/ui/feedback/dialog';
import { Notice } from '@/ui/feedback/notice';
import { toast } from '@/ui/feedback/toast';
import { PasswordField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { BusyServerNotice } from './busy-server-notice';
import { deleteOwnAccount } from './own-data';

export function DeleteAccount({ member, onClose }: { member: Member; onClose(): void }) {
  const navigate = useNavigate();
  const stored: (typeof ORDER_FIELDS)[] = useRecords('orders').value?.items ?? [];
  const orders = useOverlay(stored, { adds: { 'order.place': () => ORDER_FIELDS } }).items;
  const hasOpenOrder = orders.some(({ status }) => isOpen(status));
  const form = useForm({
    initial: { password: '' },
    // An empty password passes here: a Google account needs none, and only the server knows if this is one.
    check: (values) => ({ values, problems: {} }),
    async submit({ password }) {
      await deleteOwnAccount(password);
      await navigate({ to: '/' });
      // The account is gone, even if this phone's storage fails.
      await signOut().catch(reportStorageFault);
      toast.success('Your account is deleted');
    },
    failed: 'Your account was not deleted',
  });
  return (
    <Dialog title="Delete your account?" onClose={onClose}>
      <Form form={form}>
        <p className="text-muted">
          Your profile, photo, messages, event replies and quiz results will go for good. Your orders stay in the books
          as amounts, without your details.
        </p>
        {hasOpenOrder && (
          <Notice tone="warning">You have an open order. It will be cancelled, unless it is on its way.</Notice>
        )}
        {orders.some(
          ({ status, paid, claimed, payment }) =>
            payment === 'refund due' || claimed > 0 || (isOpen(status) && paid > 0),
        ) && (
          <Notice tone="warning">
            You have paid for an order that is not settled. Get it, or your refund, first: the shop will no longer know
            whose it is.
          </Notice>
        )}
        {!member.fromGoogle && (
          <PasswordField
            label="Your password"
            hint="Leave it empty if you sign in with Google."
            autoComplete="current-password"
            {...form.field('password')}
          />
        )}
        <BusyServerNotice busy={form.busy} />
        <DialogActions>
          <Button look="secondary" onClick={onClose}>
            Keep it
          </Button>
          <Button look="danger" type="submit" busy={form.busy}>
            Delete for good
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
