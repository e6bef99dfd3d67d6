import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { checked } from '@/domain/core/checks';
import { DELETE_ALL_WORDS, isDeleteAll } from '@/domain/members/members';
import { Button } from '@/ui/controls/button';
import { Dialog, DialogActions } from '@/ui/feedback/dialog';
import { Progress } from '@/ui/feedback/progress';
import { toast } from '@/ui/feedback/toast';
import { TextField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { deleteAllMembers } from './requests';

function DeleteAllDialog({ onClose }: { onClose(): void }) {
  const [share, setShare] = useState<number>();
  const form = useForm({
    initial: { confirm: '' },
    check: (values) =>
      checked(values, { confirm: isDeleteAll(values.confirm) ? undefined : 'These are not the words.' }),
    async submit({ confirm }) {
      const backup = await deleteAllMembers(confirm, setShare).finally(() => setShare(undefined));
      toast.success('All users deleted', `The admins stay. The backup is ${backup}.`);
      onClose();
    },
    failed: 'Not all users were deleted',
  });
  return (
    <Dialog title="Delete all users?" onClose={onClose}>
      <Form form={form}>
        <p className="text-muted">
          Everyone but the admins goes, shopkeepers too, whatever the search shows. Their photos, messages, event
          replies and quiz results go too. Their orders stay without their details, and pending ones are cancelled. A
          backup is taken first.
        </p>
        <TextField
          label={`Type “${DELETE_ALL_WORDS}” to confirm`}
          autoComplete="off"
          autoCapitalize="none"
          {...form.field('confirm')}
        />
        {form.busy && share === undefined && <p role="status">Taking the backup…</p>}
        <Progress label="Deleting. Keep the app open." share={share} />
        <DialogActions>
          <Button look="secondary" disabled={form.busy} onClick={onClose}>
            Cancel
          </Button>
          <Button look="danger" type="submit" busy={form.busy}>
            Delete all
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

export function DeleteAll() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="quietDanger" icon={Trash2} onClick={() => setOpen(true)}>
        Delete all users
      </Button>
      {open && <DeleteAllDialog onClose={() => setOpen(false)} />}
    </>
  );
}
