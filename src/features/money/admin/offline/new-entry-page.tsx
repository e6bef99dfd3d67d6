import { useCanGoBack, useNavigate, useRouter } from '@tanstack/react-router';
import type { ComponentProps } from 'react';
import { addDays, type Day, isFriday } from '@/domain/core/calendar';
import { formatMoney } from '@/domain/core/money';
import { type Draft, ENTRY_TYPES } from '@/domain/money/entry';
import { ACCOUNTS } from '@/domain/money/setup';
import { firstOpenDay } from '@/domain/money/totals';
import { useListAddress } from '@/ui/controls/use-list-address';
import { toast } from '@/ui/feedback/toast';
import { Page } from '@/ui/layout/page';
import { EntryForm } from './entry-form';
import type { Book } from './use-book';
import { TO_THE_BOOK, WithBook } from './with-book';

interface Kind {
  title: string;
  lead?: string;
  form(book: Book): Pick<ComponentProps<typeof EntryForm>, 'start' | 'types' | 'nameless'>;
}

const lastFriday = (day: Day): Day => (isFriday(day) ? day : lastFriday(addDays(day, -1)));

const KINDS = {
  collection: {
    title: 'Collection',
    lead: 'Cash that was counted, with no one payer.',
    form({ today, beganOn, closedThrough }) {
      const friday = lastFriday(today);
      const day = friday < beganOn ? today : firstOpenDay(friday, closedThrough);
      return { types: ['in'], nameless: true, start: { purpose: 'Friday collection', day } };
    },
  },
  in: { title: 'Money in', form: () => ({ types: ['in'] }) },
  out: { title: 'Expense', form: () => ({ types: ['out'], start: { type: 'out' } }) },
  move: {
    title: 'Move money',
    form: () => ({ types: ['transfer', 'allocation'], start: { type: 'transfer', toAccount: ACCOUNTS.bank } }),
  },
  opening: {
    title: 'Opening balance',
    lead: 'Money that the association had before the book knew of it.',
    form: () => ({ types: ['opening'], start: { type: 'opening' } }),
  },
} satisfies Record<string, Kind>;

export default function NewEntryPage() {
  const { kind: asked = '' } = useListAddress<'kind'>().filters;
  const name = Object.hasOwn(KINDS, asked) ? (asked as keyof typeof KINDS) : 'in';
  const { title, lead, form }: Kind = KINDS[name];
  const [navigate, { history }, canGoBack] = [useNavigate(), useRouter(), useCanGoBack()];
  function onSaved({ type, amount }: Draft): void {
    toast.success('Saved', `${ENTRY_TYPES[type]}, ${formatMoney(amount)}`);
    // Either way, Back does not lead to the form again.
    if (canGoBack) history.back();
    else void navigate({ to: '/admin/money', replace: true });
  }
  return (
    <Page title={title} lead={lead} back={TO_THE_BOOK} width="medium">
      <WithBook>
        {(book) => (
          <EntryForm
            key={name}
            book={book}
            {...form(book)}
            keepAs={`new.${name}`}
            // After a tap on a quick action, the amount is what comes next.
            focusesAmount={asked === name}
            className="card p-4 sm:p-6"
            onSaved={onSaved}
          />
        )}
      </WithBook>
    </Page>
  );
}
