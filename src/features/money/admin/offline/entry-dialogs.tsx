import { useNavigate } from '@tanstack/react-router';
import { newId } from '@/data/outbox/new-id';
import { submitWrite } from '@/data/outbox/submit';
import { formatDay } from '@/domain/core/calendar';
import { checked } from '@/domain/core/checks';
import { readFields } from '@/domain/core/fields';
import { formatMoney } from '@/domain/core/money';
import { checkReason } from '@/domain/money/check-entry';
import { type BookEntry, DRAFT } from '@/domain/money/entry';
import { FUNDS } from '@/domain/money/setup';
import { firstOpenDay } from '@/domain/money/totals';
import { semesterOn } from '@/domain/money/typed-entry';
import { Button } from '@/ui/controls/button';
import { Dialog, DialogActions } from '@/ui/feedback/dialog';
import { TextField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { SemesterField } from './entry-fields';
import { EntryForm } from './entry-form';
import { PayerPicker } from './payer-picker';
import type { Book } from './use-book';

interface EntryDialogProps {
  entry: BookEntry;
  book: Book;
  onClose(): void;
}

function consequences(entry: BookEntry, { closedThrough, today }: Book): string {
  const day = firstOpenDay(entry.day, closedThrough);
  return [
    `The entry stays in the book, and a reversal cancels its ${formatMoney(entry.amount)}.`,
    day !== entry.day && `Its month is closed, so the reversal is dated ${formatDay(day, today)}.`,
    entry.userId && 'The member’s receipt is cancelled, and they are told.',
    entry.message === entry.id && 'Any fee or tax is an entry of its own, and stays.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function ReverseDialog({ entry, book, onClose }: EntryDialogProps) {
  const form = useForm({
    initial: { reason: '' },
    check: checkReason,
    submit: ({ reason }) => submitWrite('book.reverse', { id: newId(), entry: entry.id, reason }).then(onClose),
    failed: 'The entry was not reversed',
  });
  return (
    <Dialog title="Reverse this entry" onClose={onClose}>
      <Form form={form}>
        <p className="text-muted">{consequences(entry, book)}</p>
        <TextField label="Reason" autoComplete="off" {...form.field('reason')} />
        <DialogActions onCancel={onClose}>
          <Button type="submit" look="danger" busy={form.busy}>
            Reverse
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

export function CorrectDialog({ entry, book, onClose }: EntryDialogProps) {
  const navigate = useNavigate();
  return (
    <Dialog title="Correct this entry" shape="wide" onClose={onClose}>
      <p className="mb-4 text-sm text-muted">{consequences(entry, book)} What you save here takes its place.</p>
      <EntryForm
        book={book}
        start={{ ...readFields(DRAFT, entry), id: '', day: firstOpenDay(entry.day, book.closedThrough) }}
        corrects={entry.id}
        keepAs={`correct.${entry.id}`}
        onSaved={({ id }) => void navigate({ to: '/admin/money/entries/$id', params: { id }, replace: true })}
        onCancel={onClose}
      />
    </Dialog>
  );
}

export function NameDialog({ entry, book, onClose }: EntryDialogProps) {
  const isDues = entry.fund === FUNDS.dues;
  const form = useForm({
    initial: { userId: '', semester: isDues ? entry.semester || semesterOn(entry.day, book.semesters) : '' },
    check: (typed) =>
      checked(typed, {
        userId: typed.userId ? undefined : 'Find the member, and choose them from the list.',
        semester: isDues && !typed.semester ? 'Choose the semester that these dues are for.' : undefined,
      }),
    submit: (values) => submitWrite('book.name', { ...values, entry: entry.id, claim: '' }).then(onClose),
    failed: 'The payer was not named',
  });
  return (
    <Dialog title="Name the payer" onClose={onClose}>
      <Form form={form}>
        <p className="text-muted">They get a receipt for {formatMoney(entry.amount)}.</p>
        <PayerPicker {...form.field('userId')} onChange={(payer) => form.set('userId', payer?.id ?? '')} />
        {isDues && <SemesterField book={book} {...form.field('semester')} />}
        <DialogActions onCancel={onClose}>
          <Button type="submit" busy={form.busy}>
            Send the receipt
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
