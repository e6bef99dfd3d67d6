import { UserMinus, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { sendChange } from '@/data/remote/admin/save-record';
import { useList } from '@/data/remote/admin/use-list';
import { LED_CIRCLES, ofCircle } from '@/domain/circles/circle';
import { circleName } from '@/domain/core/groups';
import type { RecordOf } from '@/domain/core/kinds';
import { BACK_TO_ADMIN } from '@/features/core/admin/back-to-admin';
import { MemberPicker } from '@/features/core/admin/member-picker';
import { Button } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { Badge } from '@/ui/feedback/badge';
import { confirm } from '@/ui/feedback/confirm';
import { Dialog, DialogActions } from '@/ui/feedback/dialog';
import { Notice } from '@/ui/feedback/notice';
import { RemoteView } from '@/ui/feedback/remote-view';
import { toast } from '@/ui/feedback/toast';
import { Page } from '@/ui/layout/page';

type Lead = RecordOf<'circleLeads'>;

function LeadCard({ circle, lead }: { circle: string; lead: Lead | undefined }) {
  const [choosing, setChoosing] = useState(false);
  const [, run] = useAction('The lead was not changed');
  const title = ofCircle(circle, 'lead');

  async function change(next?: { id: string; name: string }): Promise<void> {
    setChoosing(false);
    const incoming = next
      ? `${next.name} will read all that is kept to the circle, and decide who joins.`
      : 'Nobody can join until there is a new lead.';
    const outgoing =
      lead && lead.userId !== next?.id
        ? ` ${lead.name} is told, and nobody can read the messages to them any more.`
        : '';
    const question = next
      ? { title: `Make ${next.name} ${title}?`, confirm: 'Appoint', look: 'primary' as const }
      : { title: `Remove ${title}?`, confirm: 'Remove' };
    if (!(await confirm({ ...question, message: incoming + outgoing }))) return;
    await sendChange(`/api/jamaa/circles/${circle}/lead`, { method: 'PUT', body: { userId: next?.id ?? '' } });
    toast.success(next ? 'Lead appointed' : 'Lead removed');
  }

  return (
    <li className="card divide-y divide-line">
      <div className="px-4 py-3">
        <div className="flex flex-wrap items-center gap-x-2">
          <h2 className="text-lg font-bold">{circleName(circle)}</h2>
          {!lead && <Badge tone="gold">No lead</Badge>}
        </div>
        <p className="text-muted">
          {lead ? (
            <>
              Led by <bdi>{lead.name}</bdi>
            </>
          ) : (
            'Nobody can join it yet.'
          )}
        </p>
      </div>
      <div className="flex flex-wrap justify-end p-1 text-sm">
        <Button
          look="quiet"
          icon={UserPlus}
          aria-label={`${lead ? 'Replace' : 'Appoint'} ${title}`}
          onClick={() => setChoosing(true)}
        >
          {lead ? 'Replace' : 'Appoint'}
        </Button>
        {lead && (
          <Button
            look="quietDanger"
            icon={UserMinus}
            aria-label={`Remove ${title}`}
            onClick={() => run(() => change())}
          >
            Remove
          </Button>
        )}
        {choosing && (
          <Dialog title={`Choose ${title}`} onClose={() => setChoosing(false)}>
            <MemberPicker onPick={(member) => run(() => change(member))} />
            <DialogActions onCancel={() => setChoosing(false)} />
          </Dialog>
        )}
      </div>
    </li>
  );
}

export default function LeadsPage() {
  const leads = useList<Lead>({ collection: 'circleLeads', sort: 'circle' });
  return (
    <Page
      title="Circle leads"
      lead="Each lead decides who joins. A lead need not be an officer."
      back={BACK_TO_ADMIN}
      width="medium"
    >
      <RemoteView remote={leads} failed="Failed to fetch the leads">
        {({ items }) => (
          <ul aria-label="Circles" className="grid grid-cols-1 gap-3">
            {LED_CIRCLES.map((circle) => (
              <LeadCard key={circle} circle={circle} lead={items.find((lead) => lead.circle === circle)} />
            ))}
          </ul>
        )}
      </RemoteView>
      <Notice title="Admins cannot see inside a circle" className="mt-4">
        Each change here is recorded, and the outgoing lead is told. The committee’s circle is everyone who holds a
        post.
      </Notice>
    </Page>
  );
}
