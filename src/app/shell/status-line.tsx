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
        <p className="pointer-events-auto flex min-h-7 flex-wrap items-center justify-center gap-x-1.5 border-t border-line bg-sunken px-4 text-center text-xs font-medium text-muted">
          <span>
            <Icon className="mr-1.5 inline size-3.5 align-[-0.2em]" />
            {text}
          </span>
          {member && unsent.length > 0 && (
            <Link to="/more" className="link px-2 py-1.5">
              Show
            </Link>
          )}
        </p>
      )}
    </div>
  );
}
