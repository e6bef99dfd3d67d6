import { HandCoins } from 'lucide-react';
import { useState } from 'react';
import { sendChange } from '@/data/remote/admin/save-record';
import { callServer } from '@/data/remote/call-server';
import { useRemote } from '@/data/remote/use-remote';
import { memberToken } from '@/data/session/credentials';
import { useRecords } from '@/data/store/use-records';
import { formatMoney } from '@/domain/core/money';
import { formatPhone } from '@/domain/core/phone';
import { EVENT_ROUTES, type Owed } from '@/domain/events/routes';
import { ACCOUNTS, type Account } from '@/domain/money/setup';
import { BACK_TO_ADMIN } from '@/features/core/admin/back-to-admin';
import { AdminRow } from '@/ui/admin/admin-row';
import { Button } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { useAction } from '@/ui/controls/use-action';
import { Badge } from '@/ui/feedback/badge';
import { confirm } from '@/ui/feedback/confirm';
import { RemoteView } from '@/ui/feedback/remote-view';
import { Empty } from '@/ui/feedback/states';
import { toast } from '@/ui/feedback/toast';
import { Page } from '@/ui/layout/page';

const WHY: Record<Owed['why'], string> = {
  cancelled: 'Event cancelled',
  deleted: 'Event deleted',
  'no place': 'Has no place',
  waiting: 'Waits for a place',
  overpaid: 'Paid too much',
};

function OwedRow({
  event,
  userId,
  name,
  phone,
  purpose,
  why,
  amount,
  from,
}: Owed & { from: Pick<Account, 'id' | 'name'> }) {
  const [busy, run] = useAction('The refund was not booked');
  async function handBack(): Promise<void> {
    const title = `Did you pay ${name} ${formatMoney(amount)}?`;
    const message = `It is booked out of “${from.name}”, and their receipt is cancelled. What still pays for a place gets a new one.`;
    if (!(await confirm({ title, message, confirm: 'Book the refund' }))) return;
    await sendChange(EVENT_ROUTES.refunds, { body: { event, userId, amount, account: from.id } });
    toast.success('Refund booked');
  }
  const button = (
    <Button
      look="quiet"
      icon={HandCoins}
      busy={busy}
      aria-label={`I paid it back to ${name}`}
      onClick={() => run(handBack)}
    >
      I paid it back
    </Button>
  );
  const detail = (
    <>
      <b className="text-ink">{formatMoney(amount)}</b> · <bdi>{purpose}</bdi>
      <span className="block">{formatPhone(phone)}</span>
    </>
  );
  return <AdminRow title={name} badges={<Badge tone="gold">{WHY[why]}</Badge>} detail={detail} actions={button} />;
}

export default function RefundsPage() {
  const remote = useRemote('', () => callServer<{ items: Owed[] }>(EVENT_ROUTES.refunds, { token: memberToken }));
  const accounts = useRecords('bookAccounts').value?.items.filter(({ retired }) => !retired) ?? [];
  const [chosen, choose] = useState(ACCOUNTS.cash);
  const from = accounts.find(({ id }) => id === chosen) ?? { id: ACCOUNTS.cash, name: 'Cash' };
  const options = accounts.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Page
      title="Ticket refunds"
      lead="Owed to members who gave up a place, paid too much, or whose event is off. It stays in its fund until you pay it back."
      back={BACK_TO_ADMIN}
    >
      <RemoteView remote={remote} failed="Failed to fetch the refunds">
        {({ items }) =>
          items.length === 0 ? (
            <Empty icon={HandCoins} title="Nobody is owed ticket money" />
          ) : (
            <>
              <Choices label="You pay back from" className="mb-4" options={options} value={from.id} onChange={choose} />
              <ul aria-label="Refunds" className="grid grid-cols-1 gap-3">
                {items.map((owed) => (
                  <li key={owed.event + owed.userId} className="card">
                    <OwedRow {...owed} from={from} />
                  </li>
                ))}
              </ul>
            </>
          )
        }
      </RemoteView>
    </Page>
  );
}
