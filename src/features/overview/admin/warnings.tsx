import { useMember } from '@/data/session/session';
import { persisted } from '@/data/store/persisted';
import { MEMBER_PREFIX } from '@/data/store/saved';
import { useSettings, useSite } from '@/data/store/site';
import type { AuditRecord } from '@/domain/core/audit';
import { formatNumber } from '@/domain/core/checks';
import { readFields } from '@/domain/core/fields';
import { can } from '@/domain/core/permissions';
import type { BackupFailure, Overview } from '@/domain/overview/overview';
import { runningOut } from '@/domain/prayer/timetable-days';
import { useMomentFormat, useToday } from '@/features/core/clock';
import { Button, ButtonLink } from '@/ui/controls/button';
import { Notice } from '@/ui/feedback/notice';

/** The newest entry that was dismissed. Kept on the phone, so that every admin sees each one. */
const seenUntil = (key: string) => persisted(MEMBER_PREFIX + key, (saved) => readFields({ until: '' }, saved));
const useDonationSeen = seenUntil('donationSeen');
const useRestoreSeen = seenUntil('restoreSeen');

interface FromRecordProps {
  title: string;
  entries: AuditRecord[] | undefined;
  useSeen: typeof useDonationSeen;
  children?: string;
}

/** Entries of the audit log that every admin should see. */
function FromRecord({ title, entries = [], useSeen, children }: FromRecordProps) {
  const moment = useMomentFormat();
  const { until } = useSeen();
  const unseen = entries.filter(({ created }) => created > until);
  if (unseen.length === 0) return null;
  const seen = (
    <Button look="secondary" onClick={() => useSeen.setState({ until: unseen[0]?.created })}>
      I have seen this
    </Button>
  );
  return (
    <Notice tone="warning" title={title} action={seen}>
      {unseen.map(({ id, what, by, created }) => (
        <p key={id} className="mt-1">
          {what}. By <bdi>{by}</bdi>, {moment(created)}.
        </p>
      ))}
      {children && <p className="mt-1">{children}</p>}
    </Notice>
  );
}

function FailedBackup({ at, reason }: BackupFailure) {
  const moment = useMomentFormat();
  return (
    <Notice tone="danger" title="The last backup failed">
      <p className="wrap-anywhere">
        {moment(at)}: {reason}
      </p>
      <p className="mt-1">
        Earlier backups are kept. Tell whoever looks after the server. This notice goes when a backup works.
      </p>
    </Notice>
  );
}

function TimetableEnd() {
  const warning = runningOut(useSettings().timetable, useToday());
  if (!warning) return null;
  const action = (
    <ButtonLink look="secondary" to="/admin/timetable">
      Import a timetable
    </ButtonLink>
  );
  return (
    <Notice tone="warning" title={warning.title} action={action}>
      {warning.detail}
    </Notice>
  );
}

/** What has gone wrong, or was changed, that this officer should know of. */
export function Warnings({ overview }: { overview: Overview }) {
  const { failedMail = 0 } = overview;
  const member = useMember();
  const mailDown = useSite((site) => site.services.mailDown) && can(member, 'server.manage');
  return (
    <>
      {overview.diskFull && (
        <Notice tone="danger" title="The server’s disk is full">
          New orders wait on members’ phones. Delete old backups in the PocketBase dashboard, or enlarge the disk.
        </Notice>
      )}
      {overview.backupFailure && <FailedBackup {...overview.backupFailure} />}
      {mailDown && (
        <Notice tone="warning" title="Mail is not going out">
          It is kept and tried again. Set-up, below, has the mail server’s answer.
        </Notice>
      )}
      {failedMail > 0 && (
        <Notice
          title={`Mail did not reach ${failedMail === 1 ? '1 address' : `${formatNumber(failedMail)} addresses`}`}
        >
          Set-up, below, says whose and why.
        </Notice>
      )}
      {overview.untestedServer && (
        <Notice tone="warning" title="The server’s version is untested">
          {overview.untestedServer} If something misbehaves, tell whoever looks after the server.
        </Notice>
      )}
      {can(member, 'prayer.manage') && <TimetableEnd />}
      <FromRecord title="The server was restored" entries={overview.restores} useSeen={useRestoreSeen}>
        What officers did after that backup is undone. Check the roles and the settings.
      </FromRecord>
      <FromRecord
        title="The donation number was changed"
        entries={overview.donationChanges}
        useSeen={useDonationSeen}
      />
    </>
  );
}
