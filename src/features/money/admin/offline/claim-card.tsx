import { useState } from 'react';
import { newId } from '@/data/outbox/new-id';
import { submitWrite } from '@/data/outbox/submit';
import { useSettings } from '@/data/store/site';
import { readFields } from '@/domain/core/fields';
import { formatMoney } from '@/domain/core/money';
import { formatPhone } from '@/domain/core/phone';
import { checkReason } from '@/domain/money/check-entry';
import type { Claim } from '@/domain/money/claim';
import { type BookEntry, DRAFT } from '@/domain/money/entry';
import { differsFrom, entriesFor } from '@/domain/money/messages/matching';
import { ACCOUNTS } from '@/domain/money/setup';
import { readSource } from '@/domain/money/source';
import { firstOpenDay } from '@/domain/money/totals';
import { useMomentFormat } from '@/features/core/clock';
import { Button, Toolbar } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { confirm } from '@/ui/feedback/confirm';
import { Dialog, DialogActions } from '@/ui/feedback/dialog';
import { toast } from '@/ui/feedback/toast';
import { TextField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { EntryForm } from './entry-form';
import { nameIn } from './entry-words';
import { describePayment, fundOf, purposeOf } from './payment-words';
import type { Book } from './use-book';
import { usePayers } from './use-payers';

function DismissDialog({ claim, onClose }: { claim: Claim; onClose(): void }) {
  const form = useForm({
    initial: { reason: 'No message for this payment has arrived.' },
    check: checkReason,
    submit: ({ reason }) => submitWrite('claim.dismiss', { claim: claim.id, reason }).then(onClose),
    failed: 'The claim was not dismissed',
  });
  return (
    <Dialog
      title={claim.userId ? `Dismiss ${claim.name}’s claim?` : 'Stop looking for this payment?'}
      onClose={onClose}
    >
      <Form form={form}>
        <TextField
          label="Reason"
          hint={claim.userId && 'They are told this.'}
          autoComplete="off"
          {...form.field('reason')}
        />
        <DialogActions onCancel={onClose}>
          <Button type="submit" look="danger" busy={form.busy}>
            Dismiss
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

/** An entry's fund and payer are never edited, so one that differs from the claim is corrected. */
async function answerWith(entry: BookEntry, claim: Claim, book: Book): Promise<void> {
  const named = { userId: claim.userId || entry.userId, semester: claim.semester, claim: claim.id };
  if (differsFrom(claim, entry)) {
    const message = `It is reversed, and booked again ${claim.userId ? `as ${claim.name}’s, ` : ''}for ${purposeOf(claim, book)}.`;
    if (!(await confirm({ title: 'Correct the entry?', message, confirm: 'Correct it', look: 'primary' }))) return;
    const day = firstOpenDay(entry.day, book.closedThrough);
    const instead = { ...readFields(DRAFT, entry), ...named, id: newId(), day, fund: claim.fund };
    await submitWrite('book.reverse', { id: newId(), entry: entry.id, reason: 'Matched to a claim', instead });
  } else {
    await submitWrite('book.name', { entry: entry.id, ...named });
    toast.success('Matched');
  }
}

export function ClaimCard({ claim, book }: { claim: Claim; book: Book }) {
  const { id, name, userId, amount, phone, account, fund, semester, paidAt } = claim;
  const [open, setOpen] = useState<'cash' | 'dismiss'>();
  const [busy, run] = useAction('Not matched');
  const formatMoment = useMomentFormat();
  const entries = entriesFor(claim, book.entries, useSettings().timeZone);
  const { payers = [] } = usePayers();
  const holders = userId ? payers.filter((payer) => payer.phone === phone) : [];
  const stranger = holders.some((payer) => payer.id === userId) ? undefined : holders[0];
  // The shop books an order's cash, so booking it here too would count it twice.
  const { collection } = readSource(claim.source);
  const isForOrder = collection === 'orders';
  const close = (): void => setOpen(undefined);
  return (
    <li className="card grid grid-cols-1 gap-3 p-4">
      <div>
        <p className="split font-semibold">
          <bdi className="wrap-anywhere">{name}</bdi>
          <span className="font-bold tabular-nums">{formatMoney(amount)}</span>
        </p>
        {userId && <p className="text-sm text-muted">For {purposeOf(claim, book)}</p>}
        <p className="text-sm text-muted">
          From {formatPhone(phone) || 'any number'}
          {account && ` to ${nameIn(book.accounts, account)}`} · {formatMoment(paidAt)}
        </p>
        {stranger && (
          <p className="mt-1 text-sm font-medium text-gilt">
            The register has this number as <bdi>{stranger.name}</bdi>’s.
          </p>
        )}
      </div>
      {entries.map((entry) => (
        <div key={entry.id} className="split items-center gap-y-2 rounded-xl bg-tint p-3 text-sm">
          <p className="wrap-anywhere">
            <bdi className="block font-semibold">{describePayment(entry, book)}</bdi>
            Booked to {fundOf(entry, book)}
            {entry.userId && `, as ${nameIn(payers, entry.userId) || 'a member'}’s`}
            {entry.amount > amount && (
              <span className="block font-medium text-gilt">
                {formatMoney(entry.amount - amount)} more than they said
              </span>
            )}
          </p>
          <Button busy={busy} onClick={() => run(() => answerWith(entry, claim, book))}>
            Match
          </Button>
        </div>
      ))}
      {entries.length === 0 && <p className="text-sm">No payment in the book fits this yet.</p>}
      {isForOrder && <p className="text-sm text-muted">If they pay in cash, the shop records it on the order.</p>}
      {collection === 'events' && (
        <p className="text-sm text-muted">
          If they paid at the door instead, that cash is in the book already. Dismiss this.
        </p>
      )}
      <Toolbar>
        {!isForOrder && (
          <Button look="secondary" onClick={() => setOpen('cash')}>
            Paid in cash
          </Button>
        )}
        <Button look="secondary" onClick={() => setOpen('dismiss')}>
          Dismiss
        </Button>
      </Toolbar>
      {open === 'dismiss' && <DismissDialog claim={claim} onClose={close} />}
      {open === 'cash' && (
        <Dialog title={userId ? `${name}’s payment` : name} shape="wide" onClose={close}>
          <EntryForm
            book={book}
            types={['in']}
            start={{ account: ACCOUNTS.cash, party: name, claim: id, userId, amount, fund, semester }}
            onCancel={close}
            onSaved={() => {
              close();
              toast.success('Booked');
            }}
          />
        </Dialog>
      )}
    </li>
  );
}
