import { Banknote, CircleCheck, Inbox, Package, ShieldCheck, Undo2, UserCheck, Wallet } from 'lucide-react';
import type { Remote } from '@/data/remote/use-remote';
import { useMember } from '@/data/session/session';
import { persisted } from '@/data/store/persisted';
import { MEMBER_PREFIX } from '@/data/store/saved';
import { useSettings, useSite } from '@/data/store/site';
import { useRecords } from '@/data/store/use-records';
import type { AuditRecord } from '@/domain/core/audit';
import { formatNumber } from '@/domain/core/checks';
import { counted } from '@/domain/core/counted';
import { readFields } from '@/domain/core/fields';
import { formatMoney } from '@/domain/core/money';
import { can } from '@/domain/core/permissions';
import { bookHasBegun } from '@/domain/money/setup';
import type { BackupFailure, Overview } from '@/domain/overview/overview';
import { runningOut } from '@/domain/prayer/timetable-days';
import { useMomentFormat, useToday } from '@/features/core/clock';
import { TileLink, Tiles } from '@/ui/admin/tiles';
import { Button, ButtonLink } from '@/ui/controls/button';
import { Notice } from '@/ui/feedback/notice';
import { RemoteView } from '@/ui/feedback/remote-view';
import { Section } from '@/ui/layout/section';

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

/** The treasurer's duties, from the book on this phone. */
function BookDuties() {
  const funds = useRecords('bookFunds').value?.items ?? [];
  const { value, pending } = useRecords('bookClaims');
  const claims = value?.items.filter(({ state }) => state === 'open').length ?? 0;
  const none = pending ? 'Claims' : 'No claims to answer';
  return (
    <>
      {funds.length > 0 && !bookHasBegun(funds) && (
        <TileLink to="/admin/money" icon={Wallet} waiting label="Begin the book" />
      )}
      <TileLink
        to="/admin/money/claims"
        icon={claims || pending ? UserCheck : CircleCheck}
        waiting={claims > 0}
        label={claims ? `${counted(claims, 'claim')} to answer` : none}
      />
    </>
  );
}

function Items({ overview }: { overview: Overview }) {
  const { pendingOrders, shopMoney, unreadMessages, failedMail = 0, toConfirm = 0 } = overview;
  const member = useMember();
  const keepsBook = can(member, 'money.manage');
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
      {can(member, 'prayer.manage') && <TimetableEnd />}
      <FromRecord title="The server was restored" entries={overview.restores} useSeen={useRestoreSeen}>
        What officers did after that backup is undone. Check the roles and the settings.
      </FromRecord>
      <FromRecord
        title="The donation number was changed"
        entries={overview.donationChanges}
        useSeen={useDonationSeen}
      />
      {(pendingOrders !== undefined || unreadMessages !== undefined || toConfirm > 0 || keepsBook) && (
        <Tiles>
          {pendingOrders !== undefined && (
            <TileLink
              to="/admin/orders"
              search={pendingOrders ? { status: 'Pending' } : {}}
              icon={pendingOrders ? Package : CircleCheck}
              waiting={pendingOrders > 0}
              label={pendingOrders ? counted(pendingOrders, 'pending order') : 'No pending orders'}
            />
          )}
          {!!shopMoney?.due && (
            <TileLink
              to="/admin/orders"
              search={{ status: 'unpaid' }}
              icon={Banknote}
              waiting
              label={`${formatMoney(shopMoney.due)} to collect`}
            />
          )}
          {!!shopMoney?.refundsDue && (
            <TileLink
              to="/admin/orders"
              search={{ status: 'refund' }}
              icon={Undo2}
              waiting
              label={`${formatMoney(shopMoney.refundsDue)} to refund`}
            />
          )}
          {unreadMessages !== undefined && (
            <TileLink
              to="/admin/messages"
              search={unreadMessages ? { show: 'unread' } : {}}
              icon={unreadMessages ? Inbox : CircleCheck}
              waiting={unreadMessages > 0}
              label={unreadMessages ? counted(unreadMessages, 'unread message') : 'No unread messages'}
            />
          )}
          {keepsBook && <BookDuties />}
          {toConfirm > 0 && (
            <TileLink
              to="/admin/money/confirm"
              icon={ShieldCheck}
              waiting
              label={`${formatNumber(toConfirm)} ${toConfirm === 1 ? 'entry' : 'entries'} to confirm`}
            />
          )}
        </Tiles>
      )}
      <p className="hidden text-muted only:block">Nothing needs your attention.</p>
    </div>
  );
}

/** Left out for an officer whose permissions bring neither a count nor a warning. */
export function Attention({ overview }: { overview: Remote<Overview> }) {
  const member = useMember();
  const counts = (['orders.manage', 'messages.answer', 'money.manage'] as const).filter((permission) =>
    can(member, permission),
  ).length;
  const isWarned = (['server.manage', 'settings.manage', 'prayer.manage', 'money.confirm'] as const).some((held) =>
    can(member, held),
  );
  if (counts === 0 && !isWarned) return null;
  // Its usual height is kept free, so that the tiles below do not move under a thumb.
  return (
    <Section
      title="Needs attention"
      className={['min-h-17', 'min-h-28', 'min-h-42 sm:min-h-28', 'min-h-56 sm:min-h-28'][counts]}
    >
      {(overview.value || overview.failure) && (
        <RemoteView remote={overview} failed="Failed to fetch the overview">
          {(value) => <Items overview={value} />}
        </RemoteView>
      )}
    </Section>
  );
}
