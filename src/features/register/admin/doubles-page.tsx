import { CircleCheck, Merge } from 'lucide-react';
import { useState } from 'react';
import { sendChange } from '@/data/remote/admin/save-record';
import type { ListedMember } from '@/domain/members/members';
import { type Double, REGISTER_ROUTE } from '@/domain/register/doubles';
import { SHARED_LABELS } from '@/domain/register/same-person';
import { useDoubles } from '@/features/core/admin/doubles-notice';
import { MemberPicker } from '@/features/core/admin/member-picker';
import { AdminRow } from '@/ui/admin/admin-row';
import { Button } from '@/ui/controls/button';
import { Dialog } from '@/ui/feedback/dialog';
import { RemoteView } from '@/ui/feedback/remote-view';
import { Empty } from '@/ui/feedback/states';
import { toast } from '@/ui/feedback/toast';
import { Page } from '@/ui/layout/page';
import { MergeDialog } from './merge-dialog';

function PickTwo({ onPick, onClose }: { onPick(ids: string[]): void; onClose(): void }) {
  const [first, setFirst] = useState<ListedMember>();
  function pick(member: ListedMember): void {
    if (!first) setFirst(member);
    else if (member.id === first.id) toast.info('That is the same entry. Choose the other one.');
    else onPick([first.id, member.id]);
  }
  return (
    <Dialog title={first ? `Who is also ${first.name}?` : 'Choose the first entry'} onClose={onClose}>
      <MemberPicker key={first?.id} onPick={pick} />
    </Dialog>
  );
}

function Pair({ people, shared, onCompare }: Double & { onCompare(): void }) {
  const names = [...new Set(people.map(({ name }) => name))].join(' and ');
  return (
    <li className="card">
      <AdminRow
        compact
        title={names}
        detail={`Two entries with the same ${shared.map((what) => SHARED_LABELS[what]).join(' and ')}`}
        actions={
          <Button look="quiet" aria-label={`Compare ${names}`} onClick={onCompare}>
            Compare
          </Button>
        }
      />
    </li>
  );
}

export default function DoublesPage() {
  const [open, setOpen] = useState<string[] | 'picking'>();
  const close = (): void => setOpen(undefined);
  async function tellApart(ids: string[]): Promise<void> {
    await sendChange(`${REGISTER_ROUTE}/not-doubles`, { body: { ids } });
    toast.success('Noted as two people');
    close();
  }
  const others = (
    <Button look="secondary" icon={Merge} onClick={() => setOpen('picking')}>
      Merge two others
    </Button>
  );
  return (
    <Page
      title="Likely doubles"
      lead="Entries that may be one person."
      back={{ to: '/admin/users', label: 'Users' }}
      action={others}
      width="medium"
    >
      <RemoteView remote={useDoubles()} failed="Failed to fetch the doubles">
        {({ pairs, more }) => (
          <>
            {pairs.length === 0 && <Empty icon={CircleCheck} title="No likely doubles." />}
            <ul aria-label="Likely doubles" className="grid grid-cols-1 gap-3 empty:hidden">
              {pairs.map((pair) => {
                const ids = pair.people.map(({ id }) => id);
                return <Pair key={ids.join()} {...pair} onCompare={() => setOpen(ids)} />;
              })}
            </ul>
            {more && <p className="mt-4 text-center text-muted">More will show as these are settled.</p>}
          </>
        )}
      </RemoteView>
      {open === 'picking' && <PickTwo onPick={setOpen} onClose={close} />}
      {Array.isArray(open) && <MergeDialog ids={open} onTellApart={() => tellApart(open)} onClose={close} />}
    </Page>
  );
}
