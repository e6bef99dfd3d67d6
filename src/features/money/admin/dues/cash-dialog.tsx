import { formatMoney } from '@/domain/core/money';
import { type DuesRow, leftToPay } from '@/domain/money/dues';
import { FUNDS, type Semester } from '@/domain/money/setup';
import { ButtonLink } from '@/ui/controls/button';
import { Dialog } from '@/ui/feedback/dialog';
import { Notice } from '@/ui/feedback/notice';
import { Pending } from '@/ui/feedback/states';
import { toast } from '@/ui/feedback/toast';
import { EntryForm } from '../offline/entry-form';
import { useBook } from '../offline/use-book';

/** The form for money in, filled in with what this person still owes. */
export function CashDialog({ row, semester, onClose }: { row: DuesRow; semester: Semester; onClose(): void }) {
  const { value: book, pending } = useBook();
  const amount = leftToPay(semester.amount, row.paid, row.state);
  const unsent = book?.entries.find(({ userId, write }) => userId === row.id && write?.state === 'waiting');
  function onSaved(): void {
    toast.success('Entry saved', 'The list shows it once it has been sent.');
    onClose();
  }
  return (
    <Dialog title="Take cash" shape="wide" onClose={onClose}>
      {unsent && (
        <Notice tone="warning" className="mb-4">
          {formatMoney(unsent.amount)} from them is saved on this phone, and is not in the list yet.
        </Notice>
      )}
      {!book && <Pending why={pending}>{null}</Pending>}
      {book?.beganOn === '' && (
        <Notice
          title="The book has no opening balances yet"
          action={<ButtonLink to="/admin/money">Open the book</ButtonLink>}
        />
      )}
      {book?.beganOn && (
        <EntryForm
          book={book}
          types={['in']}
          start={{ type: 'in', fund: FUNDS.dues, semester: semester.id, userId: row.id, party: row.name, amount }}
          onSaved={onSaved}
          onCancel={onClose}
        />
      )}
    </Dialog>
  );
}
