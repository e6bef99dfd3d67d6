import { type ReactNode, useState } from 'react';
import { submitWrite } from '@/data/outbox/submit';
import { openDraft } from '@/data/store/drafts';
import { formatMoney } from '@/domain/core/money';
import { readOpening, type TypedOpening } from '@/domain/money/opening';
import { FUNDS } from '@/domain/money/setup';
import { Button } from '@/ui/controls/button';
import { TextField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { AMOUNT_INPUT } from './entry-fields';
import type { Book } from './use-book';

function Step({ number, title, help, children }: { number: number; title: string; help: string; children: ReactNode }) {
  return (
    <section className="card p-4 sm:p-6">
      <h2 className="flex items-center gap-3 text-lg/tight font-bold tracking-tight">
        <span className="grid size-8 shrink-0 place-items-center rounded-full bg-tint text-base text-primary">
          {number}
        </span>
        {title}
      </h2>
      <p className="mt-2 mb-4 text-sm text-muted">{help}</p>
      <div className="two-columns gap-x-3 gap-y-4">{children}</div>
    </section>
  );
}

function Sum({ label, amount }: { label: string; amount: number }) {
  return (
    <p className="col-span-2 flex flex-wrap justify-between gap-x-3 border-t border-line pt-3">
      {label} <b className="tabular-nums">{formatMoney(amount)}</b>
    </p>
  );
}

/** What a treasurer sees until the book has its first opening balance. */
export function OpeningForm({ book }: { book: Book }) {
  const [kept] = useState(() => openDraft<TypedOpening>('book.opening'));
  const form = useForm<TypedOpening>({
    initial: { day: book.today, ...kept.saved },
    check: (values) => ({ values, problems: readOpening(values, book).problems }),
    onChange: kept.save,
    async submit(typed) {
      for (const draft of readOpening(typed, book).drafts) await submitWrite('book.enter', draft);
      kept.clear();
      scrollTo({ top: 0 });
    },
    failed: 'The opening balances were not all saved',
  });
  const { total, general } = readOpening(form.values, book);
  const field = (name: string) => ({ ...form.field(name), value: form.values[name] ?? '' });
  const amount = ({ id, name }: { id: string; name: string }) => (
    <TextField key={id} label={name} placeholder="0" {...AMOUNT_INPUT} {...field(id)} />
  );
  return (
    <Form form={form}>
      <Step number={1} title="When does the book begin?" help="Whatever happened before that day is not entered.">
        <TextField label="First day" type="date" max={book.today} className="max-sm:col-span-2" {...field('day')} />
      </Step>
      <Step
        number={2}
        title="Where is the money?"
        help="What each account held at the start of that day, in shillings. Count the cash, and read the last balances."
      >
        {book.accounts.filter(({ id, retired }) => !retired || form.values[id]).map(amount)}
        <Sum label="In all" amount={total} />
      </Step>
      <Step
        number={3}
        title="Is any of it set aside?"
        help="Give the zakat now, since nothing can be moved into that fund later."
      >
        {book.funds.filter(({ id }) => id !== FUNDS.general).map(amount)}
        <Sum label="Left for the general fund" amount={general} />
      </Step>
      <Button type="submit" busy={form.busy}>
        Begin the book
      </Button>
      <p className="text-center text-sm text-muted">From then on, members see each fund’s totals.</p>
    </Form>
  );
}
