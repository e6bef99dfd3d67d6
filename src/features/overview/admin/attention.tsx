import { CircleCheck, Inbox, Package } from 'lucide-react';
import type { Remote } from '@/data/remote/use-remote';
import { useMember } from '@/data/session/session';
import { persisted } from '@/data/store/persisted';
import { MEMBER_PREFIX } from '@/data/store/saved';
import { useSite } from '@/data/store/site';
import { formatNumber } from '@/domain/core/checks';
import { counted } from '@/domain/core/counted';
import { readFields } from '@/domain/core/fields';
import { can } from '@/domain/core/permissions';
import type { BackupFailure, Overview } from '@/domain/overview/overview';
import { useMomentFormat } from '@/features/core/clock';
import { Button } from '@/ui/controls/button';
import { Notice } from '@/ui/feedback/notice';
import { RemoteView } from '@/ui/feedback/remote-view';
import { RowLink, Rows } from '@/ui/layout/rows';
import { Section } from '@/ui/layout/section';

/** The newest change of the donation number that was dismissed. Kept on the phone, so that every admin sees each one. */
const useDonationSeen = persisted(`${MEMBER_PREFIX}donationSeen`, (saved) => readFields({ until: '' }, saved));

function DonationChanges({ donationChanges = [] }: Overview) {
  const moment = useMomentFormat();
  const { until } = useDonationSeen();
  const unseen = donationChanges.filter(({ created }) => created > until);
  if (unseen.length === 0) return null;
  const seen = (
    <Button look="secondary" onClick={() => useDonationSeen.setState({ until: unseen[0]?.created })}>
      I have seen this
    </Button>
  );
  return (
    <Notice tone="warning" title="The donation number was changed" action={seen}>
      {unseen.map(({ id, what, by, created }) => (
        <p key={id} className="mt-1">
          {what}. By <bdi>{by}</bdi>, {moment(created)}.
        </p>
      ))}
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

function Items({ overview }: { overview: Overview }) {
  const { pendingOrders, unreadMessages, failedMail = 0 } = overview;
  const member = useMember();
  const mailDown = useSite((site) => site.services.mailDown) && can(member, 'server.manage');
  return (
    <div className="grid grid-cols-1 gap-3">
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
      <DonationChanges {...overview} />
      {(pendingOrders !== undefined || unreadMessages !== undefined) && (
        <Rows>
          {pendingOrders !== undefined && (
            <RowLink
              to="/admin/orders"
              search={pendingOrders ? { status: 'Pending' } : {}}
              icon={pendingOrders ? Package : CircleCheck}
              label={pendingOrders ? counted(pendingOrders, 'pending order') : 'No pending orders'}
            />
          )}
          {unreadMessages !== undefined && (
            <RowLink
              to="/admin/messages"
              search={unreadMessages ? { show: 'unread' } : {}}
              icon={unreadMessages ? Inbox : CircleCheck}
              label={unreadMessages ? counted(unreadMessages, 'unread message') : 'No unread messages'}
            />
          )}
        </Rows>
      )}
      <p className="hidden text-muted only:block">Nothing needs your attention.</p>
    </div>
  );
}

/** Left out for an officer whose permissions bring neither a count nor a warning. */
export function Attention({ overview }: { overview: Remote<Overview> }) {
  const member = useMember();
  const counts = (['orders.manage', 'messages.answer'] as const).filter((permission) => can(member, permission)).length;
  if (counts === 0 && !can(member, 'server.manage') && !can(member, 'settings.manage')) return null;
  // Its usual height is kept free, so that the tiles below do not move under a thumb.
  return (
    <Section title="Needs attention" className={['min-h-17', 'min-h-28', 'min-h-42'][counts]}>
      {(overview.value || overview.failure) && (
        <RemoteView remote={overview} failed="Failed to fetch the overview">
          {(value) => <Items overview={value} />}
        </RemoteView>
      )}
    </Section>
  );
}
