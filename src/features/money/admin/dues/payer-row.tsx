import { newId } from '@/data/outbox/new-id';
import { deleteRecord, saveRecord } from '@/data/remote/admin/save-record';
import { formatMoney } from '@/domain/core/money';
import { formatPhone } from '@/domain/core/phone';
import { type DuesRow, leftToPay } from '@/domain/money/dues';
import type { Semester } from '@/domain/money/setup';
import { AdminRow } from '@/ui/admin/admin-row';
import { Button } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { Badge } from '@/ui/feedback/badge';
import { confirm } from '@/ui/feedback/confirm';
import { toast } from '@/ui/feedback/toast';
import { DuesBadge } from '../../give/dues-list';

interface PayerRowProps {
  row: DuesRow;
  semester: Semester;
  /** The sum of their claims for this semester that still wait. */
  claimed: number;
  onCash(): void;
}

export function PayerRow({ row, semester, claimed, onCash }: PayerRowProps) {
  const { id, name, phone, paid, waiver, state } = row;
  const [busy, run] = useAction('Not saved');
  const left = leftToPay(semester.amount, paid, state);
  async function waive(): Promise<void> {
    const message = `${name} will not owe ${formatMoney(left)} for ${semester.name}. Only they and those who keep the book see this.`;
    if (!(await confirm({ title: 'Waive these dues?', message, confirm: 'Waive', look: 'primary' }))) return;
    const values = { userId: id, semester: semester.id };
    await saveRecord({ collection: 'duesWaivers', id: newId(), isNew: true, values });
    toast.success('Dues waived');
  }
  async function undo(): Promise<void> {
    await deleteRecord('duesWaivers', waiver);
    toast.success('Waiver undone');
  }
  const detail = [
    formatPhone(phone),
    paid > 0 && `${formatMoney(paid)} paid`,
    state === 'part' && `${formatMoney(left)} to go`,
  ];
  const actions = (waiver || left > 0) && (
    <>
      {waiver && (
        <Button look="quiet" busy={busy} aria-label={`Undo waiver for ${name}`} onClick={() => run(undo)}>
          Undo waiver
        </Button>
      )}
      {left > 0 && (
        <Button look="quiet" aria-label={`Take cash from ${name}`} onClick={onCash}>
          Take cash
        </Button>
      )}
      {left > 0 && (
        <Button look="quiet" busy={busy} aria-label={`Waive dues for ${name}`} onClick={() => run(waive)}>
          Waive
        </Button>
      )}
    </>
  );
  return (
    <AdminRow
      compact
      title={name}
      badges={
        <>
          <DuesBadge state={state} />
          {claimed > 0 && <Badge tone="gold">Says they paid {formatMoney(claimed)}</Badge>}
        </>
      }
      detail={detail.filter(Boolean).join(' · ')}
      actions={actions}
    />
  );
}
