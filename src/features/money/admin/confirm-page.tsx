import { CircleCheck, Image, X } from 'lucide-react';
import { useState } from 'react';
import { discardWrite, submitWrites } from '@/data/outbox/submit';
import { useWrites } from '@/data/outbox/use-outbox';
import { readAll, useList } from '@/data/remote/admin/use-list';
import { useRemote } from '@/data/remote/use-remote';
import { useMember } from '@/data/session/session';
import { useRecords } from '@/data/store/use-records';
import { formatDay } from '@/domain/core/calendar';
import { formatNumber } from '@/domain/core/checks';
import { type BookEntry, isUsualCharge, OPERATOR } from '@/domain/money/entry';
import { BACK_TO_ADMIN } from '@/features/core/admin/back-to-admin';
import { useToday } from '@/features/core/clock';
import { Button, IconButton } from '@/ui/controls/button';
import { Pager } from '@/ui/controls/pager';
import { useAction } from '@/ui/controls/use-action';
import { useListAddress } from '@/ui/controls/use-list-address';
import { Dialog } from '@/ui/feedback/dialog';
import { Notice } from '@/ui/feedback/notice';
import { Refused } from '@/ui/feedback/refused';
import { RemoteView } from '@/ui/feedback/remote-view';
import { Empty, Pending } from '@/ui/feedback/states';
import { toast } from '@/ui/feedback/toast';
import { Page } from '@/ui/layout/page';
import { ChargesRow } from './charges-row';
import { amountOf, type Names, placesOf } from './offline/entry-words';
import { ReceiptPhoto } from './offline/receipt-photo';
import { Tick, type Ticking } from './tick';

const SHOWN_FIELDS = 'id,day,type,account,fund,amount,party,purpose,photo,enteredByName';

const entriesCounted = (count: number): string => `${formatNumber(count)} ${count === 1 ? 'entry' : 'entries'}`;

interface RowProps extends Ticking {
  entry: BookEntry;
  names: Names;
}

function Row({ entry, names, ...ticking }: RowProps) {
  const today = useToday();
  const [looking, setLooking] = useState(false);
  const close = (): void => setLooking(false);
  const isExpense = entry.type === 'out';
  return (
    <li className="has-checked:bg-tint">
      <Tick {...ticking}>
        <span className="split font-semibold">
          <bdi>{entry.purpose || (isExpense ? 'Expense' : 'Counted cash')}</bdi>{' '}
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
      </Tick>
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

/** `hasMore` says that other pages have entries too. */
function Awaiting({ entries, hasMore }: { entries: BookEntry[]; hasMore: boolean }) {
  const stored = [useRecords('bookAccounts'), useRecords('bookFunds')] as const;
  const [accounts, funds] = [stored[0].value?.items ?? [], stored[1].value?.items ?? []];
  const [ticked, setTicked] = useState(new Set<string>());
  const [busy, run] = useAction('Nothing was confirmed');
  const chosen = entries.filter(({ id }) => ticked.has(id));
  const hasAll = chosen.length === entries.length;
  const usual = entries.filter((entry) => entry.party === OPERATOR && isUsualCharge(entry));
  const charges = new Set(usual.length > 1 ? usual : []);
  function tick(some: BookEntry[], on: boolean): void {
    const ids = some.map(({ id }) => id);
    setTicked(new Set(on ? [...ticked, ...ids] : [...ticked].filter((id) => !ids.includes(id))));
  }
  async function confirmChosen(): Promise<void> {
    await submitWrites(chosen.map(({ id }) => ({ type: 'book.confirm', payload: { entry: id } })));
    setTicked(new Set());
    toast.success(`You confirmed ${entriesCounted(chosen.length)}`);
  }
  if (entries.length === 0)
    return (
      <Empty icon={CircleCheck} title={hasMore ? 'This page is done, and more follow' : 'Nothing here awaits you'} />
    );
  // Which fund paid is part of what is confirmed.
  return (
    <Pending why={stored[0].pending ?? stored[1].pending}>
      <div className="card sticky top-14 z-10 flex flex-wrap gap-2 p-2 lg:top-18">
        {entries.length > 1 && (
          <Button look="secondary" onClick={() => tick(entries, !hasAll)}>
            {hasAll ? 'Tick none' : 'Tick all'}
          </Button>
        )}
        <Button className="flex-1" busy={busy} disabled={chosen.length === 0} onClick={() => run(confirmChosen)}>
          {chosen.length > 0 ? `Confirm ${entriesCounted(chosen.length)}` : 'Confirm'}
        </Button>
      </div>
      <ul aria-label="To confirm" className="card divide-y divide-line overflow-hidden">
        {charges.size > 0 && (
          <ChargesRow
            charges={usual}
            accounts={accounts}
            ticked={usual.every(({ id }) => ticked.has(id))}
            onTick={(on) => tick(usual, on)}
          />
        )}
        {entries
          .filter((entry) => !charges.has(entry))
          .map((entry) => (
            <Row
              key={entry.id}
              entry={entry}
              names={{ accounts, funds }}
              ticked={ticked.has(entry.id)}
              onTick={(on) => tick([entry], on)}
            />
          ))}
      </ul>
    </Pending>
  );
}

export default function ConfirmPage() {
  const { page, setPage } = useListAddress();
  const where = { awaits: true, 'enteredBy !=': useMember()?.id };
  const list = useList<BookEntry>({
    collection: 'bookEntries',
    sort: 'day,created',
    where: { ...where, 'party !=': OPERATOR },
    pageSize: 25,
    page,
  });
  // A big paste leaves hundreds of these, so they come apart from the pages, and all at once.
  const charges = useRemote(JSON.stringify(where), () =>
    readAll<BookEntry>({
      collection: 'bookEntries',
      sort: 'day',
      where: { ...where, party: OPERATOR },
      fields: SHOWN_FIELDS,
    }),
  );
  const both = {
    value: list.value && charges.value && { ...list.value, items: [...charges.value, ...list.value.items] },
    failure: list.failure ?? charges.failure,
    retry(): void {
      list.retry();
      charges.retry();
    },
  };
  const writes = useWrites('book.confirm');
  const done = new Set(writes.filter(({ state }) => state !== 'refused').map(({ payload }) => payload.entry));
  const unsent = writes.filter(({ state }) => state === 'waiting').length;
  return (
    <Page
      title="Confirm entries"
      lead="Tick the expenses and counted cash that you know to be right."
      back={BACK_TO_ADMIN}
      width="medium"
    >
      <div className="grid grid-cols-1 gap-4">
        {writes.map(
          ({ id, refusal }) =>
            refusal && (
              <Refused key={id} title="Not confirmed" reason={refusal.message} onDiscard={() => discardWrite(id)} />
            ),
        )}
        <RemoteView remote={both} failed="Failed to fetch the entries">
          {({ items, page, pages }) => (
            <>
              <Awaiting entries={items.filter(({ id }) => !done.has(id))} hasMore={page < pages} />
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
