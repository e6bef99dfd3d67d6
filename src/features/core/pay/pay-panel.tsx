import { useState } from 'react';
import { openDraft } from '@/data/store/drafts';
import { useSettings } from '@/data/store/site';
import { useRecords } from '@/data/store/use-records';
import { readFields } from '@/domain/core/fields';
import { formatPhone } from '@/domain/core/phone';
import type { Claimed } from '@/domain/money/claim';
import { isNetwork } from '@/domain/money/setup';
import { ButtonLink } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { Notice } from '@/ui/feedback/notice';
import { Pending } from '@/ui/feedback/states';
import { useProfile } from '../use-profile';
import { HowToPay } from './how-to-pay';
import { PAID_FORM, PaidForm } from './paid-form';
import { NETWORKS, networkOf, type WayToPay, waysFrom, waysToPay } from './ways-to-pay';

/** The part of a claim that does not depend on what was paid for. */
export type Payment = Pick<Claimed, 'amount' | 'phone' | 'account' | 'paidAt'>;

interface PayPanelProps {
  amount: number;
  /** Names the draft, which outlasts Android closing the app while the member is in the dialler. */
  name: string;
  /** Makes the claim. Without it, there is no "I have paid". */
  onPaid?: ((payment: Payment) => Promise<unknown>) | undefined;
}

const LINES = Object.entries(NETWORKS).map(([value, { name }]) => ({ value, label: name }));

const optionOf = ({ to, isMerchant }: WayToPay) => ({
  value: to,
  label: isMerchant ? `Merchant ${to}` : formatPhone(to),
});

export function NoWayToPay() {
  return (
    <Notice title="There is no number to pay to yet" action={<ButtonLink to="/contact">Ask the committee</ButtonLink>}>
      You can give cash to the treasurer.
    </Notice>
  );
}

/** How to pay an amount by mobile money, and then "I have paid". It needs no network. */
export function PayPanel({ amount, name, onPaid }: PayPanelProps) {
  const { value: accounts, pending } = useRecords('bookAccounts');
  const settings = useSettings();
  const phone = useProfile()?.phone ?? '';
  const [draft] = useState(() => openDraft(`pay.${name}`));
  const [chosen, setChosen] = useState(() => readFields({ ...PAID_FORM, phone, network: '', to: '' }, draft.saved));
  function choose(changes: Partial<typeof chosen>): void {
    setChosen({ ...chosen, ...changes });
    draft.save({ ...chosen, ...changes });
  }

  // Until the accounts are here, the donation number could be the wrong one to show.
  if (!accounts || pending) return <Pending why={pending}>{null}</Pending>;
  const network = isNetwork(chosen.network) ? chosen.network : (networkOf(phone) ?? 'mtn');
  const ways = waysFrom(network, waysToPay(accounts.items, settings));
  const way = ways.find(({ to }) => to === chosen.to) ?? ways[0];
  if (!way) return <NoWayToPay />;
  return (
    <div className="grid grid-cols-1 gap-4">
      <Choices label="Pay with" options={LINES} value={network} onChange={(value) => choose({ network: value })} />
      {ways.length > 1 && (
        <Choices label="Pay to" options={ways.map(optionOf)} value={way.to} onChange={(to) => choose({ to })} />
      )}
      <HowToPay network={network} way={way} amount={amount} />
      {onPaid && (
        <PaidForm
          initial={readFields(PAID_FORM, chosen)}
          onChange={choose}
          onPaid={(from, paidAt) => onPaid({ amount, phone: from, account: way.accountId, paidAt }).then(draft.clear)}
        />
      )}
    </div>
  );
}
