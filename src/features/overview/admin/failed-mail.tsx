import { formatNumber } from '@/domain/core/checks';
import type { FailedMail } from '@/domain/overview/setup-state';
import { useMomentFormat } from '@/features/core/clock';

/** `failed` may be only the first of `count`. */
export function FailedMailList({ failed, count }: { failed: FailedMail[]; count: number }) {
  const moment = useMomentFormat();
  return (
    <details open={count <= 3}>
      <summary className="cursor-pointer py-3 font-semibold">
        Mail did not reach {formatNumber(count)} {count === 1 ? 'address' : 'addresses'}
      </summary>
      <p className="text-muted">In Users you can correct a member’s email, or make them a link to send by WhatsApp.</p>
      <ul aria-label="Mail that failed" className="divide-y divide-line">
        {failed.map(({ address, name, subject, reason, at }) => (
          <li key={address} className="py-2 wrap-anywhere">
            <p>
              <bdi className="font-semibold">{name || 'No member has this address'}</bdi> · {address}
            </p>
            <p className="text-muted">
              <bdi>{subject}</bdi>, {moment(at)}: {reason}
            </p>
          </li>
        ))}
      </ul>
      {count > failed.length && <p className="text-muted">And {formatNumber(count - failed.length)} more.</p>}
    </details>
  );
}
