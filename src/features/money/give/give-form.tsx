import { useEffect, useRef, useState } from 'react';
import { submitWrite } from '@/data/outbox/submit';
import { openDraft } from '@/data/store/drafts';
import { checked, formatNumber } from '@/domain/core/checks';
import { readFields } from '@/domain/core/fields';
import { formatMoney, readAmount } from '@/domain/core/money';
import { FUNDS } from '@/domain/money/setup';
import { type Payment, PayPanel } from '@/features/core/pay/pay-panel';
import { Button } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { SelectField, TextField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { duesInWords } from './dues-list';
import type { Giving } from './use-giving';

/** `isChosen` once the member has gone on to pay. */
const GIFT = { fund: '', semester: '', amount: '', isChosen: false };
type Gift = typeof GIFT;

const offeredFunds = ({ funds, dues, today }: Giving) =>
  funds.filter(({ type, endsOn }) => (type === 'dues' ? dues.length > 0 : type !== 'appeal' || endsOn >= today));

/** For dues, the amount is what is left to pay. */
function giftTo(giving: Giving, fund: string, semester = giving.current?.id ?? ''): Gift {
  if (fund !== FUNDS.dues) return { ...GIFT, fund };
  const left = giving.dues.find(({ id }) => id === semester)?.left;
  return { ...GIFT, fund, semester, amount: left ? formatNumber(left) : '' };
}

/** Not while the treasurer is looking for a payment of them, or the member might pay twice. */
const asksForDues = ({ ownCurrent, claims }: Giving): boolean =>
  Boolean(ownCurrent?.left) &&
  !claims.items.some(({ semester, state }) => semester === ownCurrent?.id && state !== 'dismissed');

function ChooseGift({ giving, gift, onChange }: { giving: Giving; gift: Gift; onChange(gift: Gift): void }) {
  const funds = offeredFunds(giving);
  const form = useForm({
    initial: gift,
    onChange,
    check: (typed) =>
      checked(typed, {
        fund: funds.some(({ id }) => id === typed.fund) ? undefined : 'Choose what the money is for.',
        amount: readAmount('Amount', typed.amount, 1).problem,
      }),
    submit: async (typed) => onChange({ ...typed, isChosen: true }),
    failed: 'Not saved',
  });
  const { fund, semester, amount } = form.values;
  const dues = giving.dues.find(({ id }) => id === semester);
  const ended = giving.funds.find(({ id, endsOn }) => id === fund && endsOn && endsOn < giving.today);
  function choose(next: Gift): void {
    form.set('fund', next.fund);
    form.set('semester', next.semester);
    // An amount that the member typed stays.
    if (amount === '' || amount === giftTo(giving, fund, semester).amount) form.set('amount', next.amount);
  }
  return (
    <Form form={form}>
      <Choices
        label="What it is for"
        options={funds.map(({ id, name }) => ({ value: id, label: name }))}
        hint={
          ended
            ? `The appeal “${ended.name}” has ended.`
            : fund === FUNDS.zakat
              ? 'Zakat is kept apart, and cannot be moved to another fund.'
              : undefined
        }
        {...form.field('fund')}
        onChange={(id) => choose(giftTo(giving, id))}
      />
      {fund === FUNDS.dues && (
        <SelectField
          label="Semester"
          hint={dues && duesInWords(dues)}
          {...form.field('semester')}
          onChange={(id) => choose(giftTo(giving, fund, id))}
        >
          {giving.dues.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
      <TextField
        label="Amount (UGX)"
        inputMode="numeric"
        autoComplete="off"
        hint={dues?.left ? 'You can pay part now, and the rest later.' : undefined}
        {...form.field('amount')}
      />
      <Button type="submit">Show how to pay</Button>
    </Form>
  );
}

interface GiveFormProps {
  giving: Giving;
  /** A fund that the member came for. */
  wanted: string | undefined;
  onClaimed(): void;
}

/** Two steps: what for and how much, then how to pay. Both are kept while the member is away in the dialler. */
export function GiveForm({ giving, wanted, onClaimed }: GiveFormProps) {
  const [draft] = useState(() => openDraft<Gift>('give'));
  const [gift, setGift] = useState(() => {
    const saved = readFields(GIFT, draft.saved);
    if (wanted && wanted !== saved.fund) return giftTo(giving, wanted);
    return saved.fund ? saved : giftTo(giving, asksForDues(giving) ? FUNDS.dues : FUNDS.general);
  });
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (gift.isChosen) heading.current?.focus();
  }, [gift.isChosen]);
  function keep(next: Gift): void {
    setGift(next);
    draft.save(next);
  }
  async function claim(payment: Payment): Promise<void> {
    await submitWrite('claim.make', { ...payment, fund: gift.fund, semester: gift.semester, source: '' });
    draft.clear();
    // Not dues again: they stay unpaid until the treasurer has found this.
    setGift(giftTo(giving, FUNDS.general));
    onClaimed();
  }

  if (!gift.isChosen) return <ChooseGift giving={giving} gift={gift} onChange={keep} />;
  const { amount } = readAmount('Amount', gift.amount, 1);
  return (
    <>
      <div className="mb-4 flex items-start justify-between gap-3">
        <h2 ref={heading} tabIndex={-1} className="min-w-0 outline-none">
          <span className="block text-2xl font-bold tracking-tight tabular-nums">{formatMoney(amount)}</span>
          <bdi className="text-muted">{giving.purposeOf(gift)}</bdi>
        </h2>
        <Button look="quiet" className="shrink-0" onClick={() => keep({ ...gift, isChosen: false })}>
          Change
        </Button>
      </div>
      <PayPanel name="give" amount={amount} onPaid={giving.isKept ? claim : undefined} />
    </>
  );
}
