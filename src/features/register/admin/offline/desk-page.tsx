import { CircleAlert, CircleCheck } from 'lucide-react';
import { useState } from 'react';
import { useWrites } from '@/data/outbox/use-outbox';
import { openDraft } from '@/data/store/drafts';
import { formatNumber } from '@/domain/core/checks';
import { readFields } from '@/domain/core/fields';
import { DESK_FORM, type DeskForm as Values } from '@/domain/register/entry';
import { BACK_TO_ADMIN } from '@/features/core/admin/back-to-admin';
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

const OUTCOMES = {
  waiting: 'is saved on this phone.',
  received: 'is on the register.',
  landed: 'is on the register.',
  refused: 'was not accepted. The reason is under the form.',
};

/** What has become of the last person's registration. */
function Outcome({ name, state }: { name: string; state: keyof typeof OUTCOMES }) {
  return (
    <>
      {state === 'refused' ? (
        <CircleAlert className="size-5 shrink-0 text-danger" />
      ) : (
        <CircleCheck className="size-5 shrink-0 text-primary" />
      )}
      <span className="min-w-0">
        <bdi className="font-semibold text-ink">{name}</bdi> {OUTCOMES[state]}
      </span>
    </>
  );
}

export default function DeskPage() {
  const writes = useWrites('person.register');
  const [last, setLast] = useState({ name: '', id: '', turn: 0 });
  const draft = openDraft<Values>('desk');
  const refused = writes.filter(({ state }) => state === 'refused');
  const waiting = writes.filter(({ state }) => state === 'waiting').length;
  const lastState = writes.find(({ id }) => id === last.id)?.state;
  function next(name: string, id: string): void {
    draft.clear();
    setLast({ name, id, turn: last.turn + 1 });
    scrollTo({ top: 0 });
  }
  return (
    <Page title="Registration desk" back={BACK_TO_ADMIN} width="medium">
      <Tally counts={{ received: writes.length - waiting - refused.length, waiting, 'not accepted': refused.length }} />
      <p role="status" className="flex min-h-11 items-center gap-2 py-2 text-sm text-muted">
        {lastState ? (
          <Outcome name={last.name} state={lastState} />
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
