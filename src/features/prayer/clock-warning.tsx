import { useConnection } from '@/data/sync/status';
import { formatTimeLeft, MINUTE } from '@/domain/core/calendar';
import { Notice } from '@/ui/feedback/notice';

const WORTH_SAYING = 10;

export function ClockWarning() {
  const minutes = useConnection(({ clockError }) => Math.round(clockError / MINUTE));
  if (Math.abs(minutes) < WORTH_SAYING) return null;
  return (
    <Notice tone="warning" className="mt-3">
      This phone’s clock is {formatTimeLeft(Math.abs(minutes) * MINUTE)} {minutes > 0 ? 'slow' : 'fast'}, so the
      countdown is wrong. Set its date and time to automatic.
    </Notice>
  );
}
