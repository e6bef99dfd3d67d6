import { formatMoney } from '@/domain/core/money';
import { DUES_STATES, type DuesState, type OwnDues } from '@/domain/money/dues';
import { Badge } from '@/ui/feedback/badge';

const TONES = { paid: 'good', part: 'gold', unpaid: 'plain', waived: 'good' } as const;

export const DuesBadge = ({ state }: { state: DuesState }) => <Badge tone={TONES[state]}>{DUES_STATES[state]}</Badge>;

export function duesInWords({ amount, paid, left, state }: OwnDues): string {
  if (state === 'waived') return `The treasurer waived ${paid ? 'the rest' : 'these'}. You owe nothing.`;
  if (state === 'unpaid') return `${formatMoney(amount)} to pay.`;
  return `${formatMoney(paid)} paid${left ? `, ${formatMoney(left)} to go` : ''}.`;
}

export function DuesList({ dues }: { dues: OwnDues[] }) {
  return (
    <ul aria-label="Dues" className="card divide-y divide-line">
      {dues.map((one) => (
        <li key={one.id} className="px-4 py-3">
          <div className="flex flex-wrap items-center justify-between gap-x-3">
            <bdi className="min-w-0 font-semibold">{one.name}</bdi>
            <DuesBadge state={one.state} />
          </div>
          <p className="text-sm text-muted">{duesInWords(one)}</p>
        </li>
      ))}
    </ul>
  );
}
