import type { Versioned } from '@/data/remote/admin/save-edit';
import { useServerRecord } from '@/data/remote/admin/use-editor';
import { formatNumber } from '@/domain/core/checks';
import { readFields } from '@/domain/core/fields';
import { formatMoney, readAmount } from '@/domain/core/money';
import { checkSemester, SEMESTER, type Semester } from '@/domain/money/setup';
import { EditForm, useEditForm } from '@/features/core/admin/edit/edit-form';
import { Editing } from '@/ui/admin/editing';
import { Button } from '@/ui/controls/button';
import { Dialog, DialogActions } from '@/ui/feedback/dialog';
import { TextField } from '@/ui/forms/field';

const toForm = (stored: Semester | undefined) => ({
  ...readFields(SEMESTER, stored),
  amount: stored ? formatNumber(stored.amount) : '',
});

function readSemester(typed: ReturnType<typeof toForm>) {
  const { amount, problem } = readAmount('Dues', typed.amount, 1);
  const { values, problems } = checkSemester({ ...typed, amount: amount || 0 });
  return { values, problems: { ...problems, amount: problem } };
}

interface SemesterFormProps {
  record: Versioned<Semester> | undefined;
  restart(): void;
  onClose(): void;
}

function SemesterForm({ record, restart, onClose }: SemesterFormProps) {
  const form = useEditForm({
    collection: 'duesSemesters',
    record,
    toForm,
    toRecord: (typed) => readSemester(typed).values,
    words: {
      name: 'Name',
      firstDay: 'First day',
      lastDay: 'Last day',
      amount: { label: 'Dues', show: ({ amount }) => formatMoney(amount) },
    },
    problems: (typed) => readSemester(typed).problems,
    saved: 'Semester saved',
    onDone: onClose,
    failed: 'Failed to save the semester',
  });
  return (
    <EditForm form={form} restart={restart}>
      <TextField label="Name" autoComplete="off" hint="Such as “Semester 1, 2027/28”." {...form.field('name')} />
      <TextField label="First day" type="date" {...form.field('firstDay')} />
      <TextField label="Last day" type="date" {...form.field('lastDay')} />
      <TextField
        label="Dues (UGX)"
        inputMode="numeric"
        autoComplete="off"
        hint={
          record
            ? 'A new amount also holds for those who have paid already.'
            : 'What each member pays. A semester can be edited later, but not deleted.'
        }
        {...form.field('amount')}
      />
      <DialogActions onCancel={onClose}>
        <Button type="submit" busy={form.busy}>
          Save
        </Button>
      </DialogActions>
    </EditForm>
  );
}

/** The id `new` adds one. */
export function SemesterDialog({ id, onClose }: { id: string; onClose(): void }) {
  const remote = useServerRecord<Semester>('duesSemesters', id);
  return (
    <Dialog title={id === 'new' ? 'New semester' : 'Edit semester'} onClose={onClose}>
      <Editing id={id} remote={remote} failed="Failed to fetch the semester">
        {(record, restart) => <SemesterForm record={record} restart={restart} onClose={onClose} />}
      </Editing>
    </Dialog>
  );
}
