import { discardWrite, submitWrite } from '@/data/outbox/submit';
import { formatMoney } from '@/domain/core/money';
import { formatPhone } from '@/domain/core/phone';
import { useMomentFormat } from '@/features/core/clock';
import { Button } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { Badge } from '@/ui/feedback/badge';
import { confirm } from '@/ui/feedback/confirm';
import { Refused } from '@/ui/feedback/refused';
import { Section } from '@/ui/layout/section';
import type { Giving } from './use-giving';
import type { OwnClaim } from './use-own-claims';

function ClaimRow({ claim, purpose }: { claim: OwnClaim; purpose: string }) {
  const { id, amount, phone, paidAt, state, reason, write } = claim;
  const formatMoment = useMomentFormat();
  const [, run] = useAction('Not saved');
  const isDismissed = state === 'dismissed';
  // A refund, or paying in cash, also ends the claim of an order or a ticket.
  const [tone, ended] = claim.source ? (['plain', 'Closed'] as const) : (['danger', 'Not found'] as const);
  // Also for one that is still waiting: the server may have it, and only its answer be lost.
  async function withdraw(): Promise<void> {
    const message = `The treasurer will stop looking for your ${formatMoney(amount)}. This refunds nothing.`;
    const question = { title: 'Take back “I have paid”?', message, confirm: 'Take back' };
    if (isDismissed || (await confirm(question))) await submitWrite('claim.withdraw', { claim: id });
  }
  return (
    <li className="grid grid-cols-1 gap-1 p-4 pb-2">
      <p className="font-semibold">
        {formatMoney(amount)} · <bdi>{purpose}</bdi>
      </p>
      <p className="text-sm text-muted">
        From {formatPhone(phone)}, {formatMoment(paidAt)}
      </p>
      {isDismissed && (
        <p>
          The treasurer says: <bdi>{reason}</bdi>
        </p>
      )}
      {write?.refusal ? (
        <Refused
          title="The treasurer was not told"
          reason={write.refusal.message}
          remedy={
            <Button onClick={() => run(() => submitWrite('claim.make', write.payload, { replaces: id }))}>
              Send again
            </Button>
          }
          onDiscard={() => discardWrite(id)}
        />
      ) : (
        <div className="flex flex-wrap items-center justify-between gap-x-2">
          <Badge tone={isDismissed ? tone : 'gold'}>
            {isDismissed ? ended : write?.state === 'waiting' ? 'Saved on this phone' : 'Waiting for the treasurer'}
          </Badge>
          <Button look="quiet" className="-mr-3 text-sm" onClick={() => run(withdraw)}>
            {isDismissed ? 'Remove' : 'Take back'}
          </Button>
        </div>
      )}
    </li>
  );
}

export function Claims({ giving }: { giving: Giving }) {
  const { items: claims, refused } = giving.claims;
  return (
    <>
      {refused.map(({ id, refusal }) => (
        <Refused key={id} title="Not taken back" reason={refusal?.message} onDiscard={() => discardWrite(id)} />
      ))}
      {claims.length > 0 && (
        <Section title="You said you paid">
          <ul aria-label="You said you paid" className="card divide-y divide-line">
            {claims.map((claim) => (
              <ClaimRow key={claim.id} claim={claim} purpose={claim.purpose || giving.purposeOf(claim)} />
            ))}
          </ul>
          <p className="mt-2 text-sm text-muted">Nothing here counts as paid until you have a receipt.</p>
        </Section>
      )}
    </>
  );
}
