import { Banknote, CircleCheck, Inbox, Package, ShieldCheck, Undo2, UserCheck, Wallet } from 'lucide-react';
import type { Remote } from '@/data/remote/use-remote';
import { useMember } from '@/data/session/session';
import { useRecords } from '@/data/store/use-records';
import { formatNumber } from '@/domain/core/checks';
import { counted } from '@/domain/core/counted';
import { formatMoney } from '@/domain/core/money';
import { can, type Permission } from '@/domain/core/permissions';
import { bookHasBegun } from '@/domain/money/setup';
import { ON_OVERVIEW, type Overview } from '@/domain/overview/overview';
import { TileLink, Tiles } from '@/ui/admin/tiles';
import { RemoteView } from '@/ui/feedback/remote-view';
import { Section } from '@/ui/layout/section';
import { Warnings } from './warnings';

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
  const { pendingOrders, shopMoney, unreadMessages, toConfirm = 0 } = overview;
  const member = useMember();
  const keepsBook = can(member, 'money.manage');
  return (
    <div className="grid grid-cols-1 gap-3">
      <Warnings overview={overview} />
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
  const shown = Object.entries(ON_OVERVIEW).flatMap(([held, part]) => (can(member, held as Permission) ? part : []));
  const rows = shown.filter((part) => part === 'row').length;
  if (rows === 0 && !shown.includes('warning')) return null;
  // Its usual height is kept free, so that the tiles below do not move under a thumb.
  return (
    <Section
      title="Needs attention"
      className={
        overview.failure
          ? undefined
          : ['min-h-17', 'min-h-28', 'min-h-42 sm:min-h-28', 'min-h-56 sm:min-h-28'][Math.min(rows, 3)]
      }
    >
      {/* A failure stays small, so that the screens which work offline are still in sight. */}
      {!overview.value && overview.failure?.status === 0 ? (
        <p className="text-muted">What is waiting for you shows here once you are online.</p>
      ) : (
        <RemoteView remote={{ ...overview, value: overview.value ?? null }} failed="Failed to fetch the overview">
          {(value) => value && <Items overview={value} />}
        </RemoteView>
      )}
    </Section>
  );
}
