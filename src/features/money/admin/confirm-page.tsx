import { CircleCheck, Image, X } from 'lucide-react';
import { useState } from 'react';
import { discardWrite, submitWrite } from '@/data/outbox/submit';
import { useWrites } from '@/data/outbox/use-outbox';
import { useList } from '@/data/remote/admin/use-list';
import { useMember } from '@/data/session/session';
import { useRecords } from '@/data/store/use-records';
import { formatDay } from '@/domain/core/calendar';
import { formatNumber } from '@/domain/core/checks';
import type { BookEntry } from '@/domain/money/entry';
import { useToday } from '@/features/core/clock';
import { Button, IconButton } from '@/ui/controls/button';
import { Pager } from '@/ui/controls/pager';
import { useAction } from '@/ui/controls/use-action';
import { useListAddress } from '@/ui/controls/use-list-address';
import { Dialog } from '@/ui/feedback/dialog';
import { Notice } from '@/ui/feedback/notice';
import { Refused } from '@/ui/feedback/refused';
import { RemoteView } from '@/ui/feedback/remote-view';
import { Empty } from '@/ui/feedback/states';
import { toast } from '@/ui/feedback/toast';
import { Page } from '@/ui/layout/page';
import { amountOf, type Names, placesOf } from './offline/entry-words';
import { ReceiptPhoto } from './offline/receipt-photo';

const entriesCounted = (count: number): string => `${formatNumber(count)} ${count === 1 ? 'entry' : 'entries'}`;

interface RowProps {
  entry: BookEntry;
  names: Names;
  ticked: boolean;
  onTick(ticked: boolean): void;
}

function Row({ entry, names, ticked, onTick }: RowProps) {
  const today = useToday();
  const [looking, setLooking] = useState(false);
  const close = (): void => setLooking(false);
  const isExpense = entry.type === 'out';
  return (
    <li className="has-checked:bg-tint">
      <label className="flex cursor-pointer gap-3 px-4 py-3">
        <input
          type="checkbox"
          checked={ticked}
          onChange={({ target }) => onTick(target.checked)}
          className="size-6 shrink-0 accent-primary"
        />
        <span className="min-w-0 flex-1">
          <span className="flex justify-between gap-x-3 font-semibold">
            <bdi className="min-w-0">{entry.purpose || (isExpense ? 'Expense' : 'Counted cash')}</bdi>{' '}
            <span className="shrink-0 tabular-nums">{amountOf(entry)}</span>
          </span>
          <span className="block text-sm text-muted">
            {isExpense && entry.party && (
              <>
                <bdi>{entry.party}</bdi> ·{' '}
              </>
            )}
            {placesOf(entry, names)}
          </span>
          <span className="block text-sm text-muted">
            {formatDay(entry.day, today)} · Entered by <bdi>{entry.enteredByName || 'a former member'}</bdi>
          </span>
        </span>
      </label>
      {entry.photo && (
        <Button look="quiet" icon={Image} className="-mt-2 mb-1 ml-10 text-sm" onClick={() => setLooking(true)}>
          See the receipt
        </Button>
      )}
      {looking && (
        <Dialog
          title={amountOf(entry)}
          shape="wide"
          action={<IconButton icon={X} label="Close" onClick={close} />}
          onClose={close}
        >
          <ReceiptPhoto entry={entry} />
        </Dialog>
      )}
    </li>
  );
}

function Awaiting({ entries }: { entries: BookEntry[] }) {
  const accounts = useRecords('bookAccounts').value?.items ?? [];
  const funds = useRecords('bookFunds').value?.items ?? [];
  const [ticked, setTicked] = useState<string[]>([]);
  const [busy, run] = useAction('They were not all confirmed');
  const chosen = entries.filter(({ id }) => ticked.includes(id));
  const hasAll = chosen.length === entries.length;
  async function confirmChosen(): Promise<void> {
    for (const { id } of chosen) await submitWrite('book.confirm', { entry: id });
    setTicked([]);
    toast.success(`You confirmed ${entriesCounted(chosen.length)}`);
  }
  if (entries.length === 0) return <Empty icon={CircleCheck} title="Nothing here awaits you" />;
  return (
    <>
      <ul aria-label="To confirm" className="card divide-y divide-line overflow-hidden">
        {entries.map((entry) => (
          <Row
            key={entry.id}
            entry={entry}
            names={{ accounts, funds }}
            ticked={ticked.includes(entry.id)}
            onTick={(on) => setTicked(on ? [...ticked, entry.id] : ticked.filter((id) => id !== entry.id))}
          />
        ))}
      </ul>
      <div className="flex flex-wrap gap-3">
        {entries.length > 1 && (
          <Button look="secondary" onClick={() => setTicked(hasAll ? [] : entries.map(({ id }) => id))}>
            {hasAll ? 'Tick none' : 'Tick all'}
          </Button>
        )}
        <Button className="flex-1" busy={busy} disabled={chosen.length === 0} onClick={() => run(confirmChosen)}>
          {chosen.length > 0 ? `Confirm ${entriesCounted(chosen.length)}` : 'Confirm'}
        </Button>
      </div>
    </>
  );
}

export default function ConfirmPage() {
  const { page, setPage } = useListAddress();
  const where = { awaits: true, 'enteredBy !=': useMember()?.id };
  const list = useList<BookEntry>({ collection: 'bookEntries', sort: 'day,created', where, pageSize: 25, page });
  const writes = useWrites('book.confirm');
  const done = new Set(writes.filter(({ state }) => state !== 'refused').map(({ payload }) => payload.entry));
  const unsent = writes.filter(({ state }) => state === 'waiting').length;
  return (
    <Page
      title="Confirm entries"
      lead="Tick the expenses and counted cash that you know to be right."
      back={{ to: '/admin', label: 'Admin' }}
      width="medium"
    >
      <div className="grid grid-cols-1 gap-4">
        {writes.map(
          ({ id, refusal }) =>
            refusal && (
              <Refused key={id} title="Not confirmed" reason={refusal.message} onDiscard={() => discardWrite(id)} />
            ),
        )}
        <RemoteView remote={list} failed="Failed to fetch the entries">
          {({ items, page, pages }) => (
            <>
              <Awaiting entries={items.filter(({ id }) => !done.has(id))} />
              {pages > 1 && <Pager page={page} pages={pages} onPage={setPage} />}
            </>
          )}
        </RemoteView>
        {unsent > 0 && <Notice>Confirmed on this phone, and not sent yet: {entriesCounted(unsent)}.</Notice>}
        <p className="text-sm text-muted">
          If one is wrong, leave it and tell the treasurer. Your own entries are not listed, since nobody confirms their
          own.
        </p>
      </div>
    </Page>
  );
}
