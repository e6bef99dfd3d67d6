import { Link } from '@tanstack/react-router';
import { CircleAlert, CloudOff, CloudUpload } from 'lucide-react';
import { useMember } from '@/data/session/session';
import { useConnection } from '@/data/sync/status';
import { useStatus } from './use-status';

/** The strip above the tab bar about the connection and unsent writes. It is empty while all is well. */
export function StatusLine() {
  const { online, unsent, updated } = useStatus();
  const member = useMember();
  const tryLaterReason = useConnection((connection) => connection.tryLaterReason);
  const waiting = unsent.filter(({ state }) => state === 'waiting').length;
  const refused = unsent.length - waiting;
  const text = [
    !online && 'Offline',
    !online && updated,
    waiting && `${waiting} waiting`,
    waiting && tryLaterReason,
    refused && `${refused} not accepted`,
  ]
    .filter(Boolean)
    .join(' · ');
  const Icon = refused ? CircleAlert : online ? CloudUpload : CloudOff;
  return (
    <div role="status" aria-label="Connection">
      {text && (
        <p className="pointer-events-auto flex min-h-7 items-center justify-center gap-x-1.5 border-t border-line bg-sunken px-3 text-[min(0.75rem,18px)]/[1.34] font-medium text-muted">
          <Icon className="size-[1.15em] shrink-0" />
          <span className="min-w-0 text-balance">{text}</span>
          {member && unsent.length > 0 && (
            // Refusals are at the top of More, and what waits is at its end.
            <Link to="/more" hash={refused ? '' : 'on-this-phone'} className="link shrink-0 px-2 py-1.5">
              Show
            </Link>
          )}
        </p>
      )}
    </div>
  );
}
