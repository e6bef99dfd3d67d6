import { Check, Hourglass, Smartphone } from 'lucide-react';
import { useState } from 'react';
import { submitWrite } from '@/data/outbox/submit';
import { useRecords } from '@/data/store/use-records';
import type { RecordOf } from '@/domain/core/kinds';
import { formatMoney } from '@/domain/core/money';
import { isOver } from '@/domain/events/end';
import { costOf } from '@/domain/events/places';
import { bookHasBegun } from '@/domain/money/setup';
import { sourceOf } from '@/domain/money/source';
import { type Payment as Paid, PayPanel } from '@/features/core/pay/pay-panel';
import { Button, ButtonLink } from '@/ui/controls/button';
import { Notice } from '@/ui/feedback/notice';
import { usePaid } from './use-paid';
import { useRsvp } from './use-rsvp';
import { useWallClock } from './use-wall-clock';

type Props = { event: RecordOf<'events'> };

const SEE_PAYMENTS = (
  <ButtonLink to="/give" look="secondary">
    Your payments
  </ButtonLink>
);

function Due({ event, amount }: Props & { amount: number }) {
  // With no book, nobody would look for the payment.
  const takesMobileMoney = bookHasBegun(useRecords('bookFunds').value?.items ?? []);
  const [isPaying, setPaying] = useState(false);
  const claim = (paid: Paid) =>
    submitWrite('claim.make', { ...paid, fund: event.fund, semester: '', source: sourceOf('events', event.id) });
  return (
    <section aria-label="Payment" className="card grid grid-cols-1 gap-3 p-4 sm:p-5">
      <div>
        <h2 className="text-lg font-bold">{formatMoney(amount)} to pay</h2>
        <p className="text-muted">{takesMobileMoney ? 'By mobile money now, or in' : 'In'} cash at the door.</p>
      </div>
      {takesMobileMoney && !isPaying && (
        <Button icon={Smartphone} onClick={() => setPaying(true)}>
          Pay by mobile money
        </Button>
      )}
      {isPaying && <PayPanel amount={amount} name={`event.${event.id}`} onPaid={claim} />}
    </section>
  );
}

/** Where the member's money for this event stands, whatever has become of their place. */
export function Payment({ event }: Props) {
  const { place, waits } = useRsvp(event.id);
  const { paid, claimed, wasNotFound } = usePaid(event.id);
  const now = useWallClock();
  const hasEnded = isOver(event, now);
  const held = event.cancelled ? undefined : place;
  // From the day itself, what looks spare may be for further guests, paid at the door.
  const spare = held && event.date <= now.day ? 0 : paid - (held ? costOf(event.price, held.guests) : 0);
  const left = hasEnded ? 0 : (held?.due ?? 0) - claimed;
  return (
    <>
      {spare > 0 ? (
        <Notice tone="warning" title={`${formatMoney(spare)} is yours to ask back`} action={SEE_PAYMENTS}>
          {held ? 'You paid more than your place costs.' : 'You paid, and have no place.'} The treasurer has you on the
          list of those to pay back.
          {!held &&
            !event.cancelled &&
            !hasEnded &&
            ` Until then, it pays for a place if you ${waits ? 'get' : 'take'} one.`}
        </Notice>
      ) : (
        paid > 0 && <Notice icon={Check} title={`You have paid ${formatMoney(paid)}`} />
      )}
      {claimed > 0 && (
        <Notice icon={Hourglass} title={`You said you paid ${formatMoney(claimed)}`} action={SEE_PAYMENTS}>
          It counts once the treasurer finds it.{held && !hasEnded && ' Until then your ticket says that it is due.'}
        </Notice>
      )}
      {left > 0 && wasNotFound && (
        <Notice tone="warning" title="Your “I have paid” was not accepted" action={SEE_PAYMENTS} />
      )}
      {left > 0 && <Due event={event} amount={left} />}
    </>
  );
}
