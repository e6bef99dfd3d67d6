import { submitWrite } from '@/data/outbox/submit';
import { checkRequest, ofCircle } from '@/domain/circles/circle';
import { Button } from '@/ui/controls/button';
import { Dialog, DialogActions } from '@/ui/feedback/dialog';
import { TextArea } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';

export function AskDialog({ circle, note, onClose }: { circle: string; note: string; onClose(): void }) {
  const form = useForm({
    initial: { note },
    check: checkRequest,
    async submit(values) {
      await submitWrite('circle.ask', { circle, ...values });
      onClose();
    },
    failed: 'Your request was not saved',
  });
  return (
    <Dialog title={`Ask to join ${ofCircle(circle, 'circle')}`} onClose={onClose}>
      <p className="mb-4 text-muted">Only its lead sees your request, with your name and phone number.</p>
      <Form form={form} className="gap-0!">
        <TextArea label="Note" optional rows={2} hint="Such as your hall, or who knows you." {...form.field('note')} />
        <DialogActions onCancel={onClose}>
          <Button type="submit" busy={form.busy}>
            Send request
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
