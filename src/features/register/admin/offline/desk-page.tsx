import { CircleCheck } from 'lucide-react';
import { useState } from 'react';
import { useWrites } from '@/data/outbox/use-outbox';
import { openDraft } from '@/data/store/drafts';
import { formatNumber } from '@/domain/core/checks';
import { readFields } from '@/domain/core/fields';
import { DESK_FORM, type DeskForm as Values } from '@/domain/register/entry';
import { Button } from '@/ui/controls/button';
import { Page } from '@/ui/layout/page';
import { DeskForm } from './desk-form';
import { RefusedPeople } from './refused-people';

function Tally({ counts }: { counts: Record<string, number> }) {
  return (
    <ul aria-label="Registered on this phone" className="card grid grid-cols-3 divide-x divide-line text-center">
      {Object.entries(counts).map(([label, count]) => (
        <li key={label} className="px-1 py-2 text-xs text-muted">
          <span className="block text-xl font-bold text-ink tabular-nums">{formatNumber(count)}</span> {label}
        </li>
      ))}
    </ul>
  );
}

export default function DeskPage() {
  const writes = useWrites('person.register');
  const [last, setLast] = useState({ name: '', turn: 0 });
  const draft = openDraft<Values>('desk');
  const refused = writes.filter(({ state }) => state === 'refused');
  const waiting = writes.filter(({ state }) => state === 'waiting').length;
  function next(name: string): void {
    draft.clear();
    setLast({ name, turn: last.turn + 1 });
    scrollTo({ top: 0 });
  }
  return (
    <Page title="Registration desk" back={{ to: '/admin', label: 'Admin' }} width="medium">
      <Tally counts={{ received: writes.length - waiting - refused.length, waiting, 'not accepted': refused.length }} />
      <p role="status" className="flex min-h-11 items-center gap-2 text-sm text-muted">
        {last.name ? (
          <>
            <CircleCheck className="size-5 shrink-0 text-primary" />
            <span className="min-w-0">
              <bdi className="font-semibold text-ink">{last.name}</bdi> is saved on this phone.
            </span>
          </>
        ) : (
          'Only the name is required. No network is needed.'
        )}
      </p>
      <DeskForm
        key={last.turn}
        initial={readFields(DESK_FORM, draft.saved)}
        autoFocus={last.turn > 0}
        className="card p-4 sm:p-6"
        onChange={draft.save}
        onSaved={next}
      >
        <Button type="submit">Save and next</Button>
      </DeskForm>
      <RefusedPeople refused={refused} />
    </Page>
  );
}
