import { useEffect, useState } from 'react';
import { useSetUp } from '@/data/store/site';
import { NoWayToPay } from '@/features/core/pay/pay-panel';
import { ButtonLink } from '@/ui/controls/button';
import { useListAddress } from '@/ui/controls/use-list-address';
import { Pending } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { Section } from '@/ui/layout/section';
import { Claims } from './claims';
import { DuesList } from './dues-list';
import { Appeals, FundTotals } from './funds';
import { GiveForm } from './give-form';
import { ReceiptList } from './receipt-list';
import { type Giving, useGiving } from './use-giving';

function OwnGiving({ giving }: { giving: Giving }) {
  const latest = giving.receipts.slice(0, 3);
  const statement = (
    <ButtonLink to="/give/statement" look="quiet" className="-mr-3">
      Your statement
    </ButtonLink>
  );
  return (
    <Section title="Your giving" action={statement}>
      <div className="grid grid-cols-1 gap-3">
        {giving.ownCurrent && <DuesList dues={[giving.ownCurrent]} />}
        {latest.length > 0 ? (
          <ReceiptList giving={giving} receipts={latest} />
        ) : (
          <p className="text-muted">Your receipts will be kept here.</p>
        )}
      </div>
    </Section>
  );
}

const COLUMN = 'grid grid-cols-1 content-start gap-5';
const toTop = (): void => scrollTo({ top: 0 });

export default function GivePage() {
  const { value: giving, pending } = useGiving();
  const { filters, setView } = useListAddress<'fund'>();
  const [wanted, setWanted] = useState(filters.fund);
  const [round, setRound] = useState(0);
  // A link's fund leaves the address, or a reload would put it back over what the member has chosen since.
  useEffect(() => {
    if (giving && filters.fund) setView('fund', '');
  });
  const isOffered = useSetUp().includes('giving');
  function giveTo(fund: string): void {
    setWanted(fund);
    setRound(round + 1);
    toTop();
  }
  return (
    <Page title="Give" lead="Dues, zakat and sadaqah, by mobile money.">
      <Pending why={pending}>
        {giving && (
          <div className="grid grid-cols-1 gap-5 lg:grid-cols-2 lg:gap-10">
            <div className={COLUMN}>
              <Claims giving={giving} />
              {isOffered ? (
                <section aria-label="Pay" className="card p-4 sm:p-6">
                  <GiveForm key={round} giving={giving} wanted={wanted} onClaimed={toTop} />
                </section>
              ) : (
                <NoWayToPay />
              )}
              {giving.isKept && <OwnGiving giving={giving} />}
            </div>
            <div className={COLUMN}>
              <Appeals giving={giving} onGive={giveTo} />
              {giving.isKept && <FundTotals giving={giving} />}
            </div>
          </div>
        )}
      </Pending>
    </Page>
  );
}
