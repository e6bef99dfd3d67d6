import { ReceiptText } from 'lucide-react';
import { useSettings } from '@/data/store/site';
import { formatLongDay } from '@/domain/core/calendar';
import { formatMoney } from '@/domain/core/money';
import { sumOfReceipts } from '@/domain/money/dues';
import { useProfile } from '@/features/core/use-profile';
import { PrintButton } from '@/ui/controls/print-button';
import { Empty, Pending } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { Section } from '@/ui/layout/section';
import { DuesList } from './dues-list';
import { ReceiptList } from './receipt-list';
import { type Giving, useGiving } from './use-giving';

function Year({ giving, year }: { giving: Giving; year: string }) {
  const receipts = giving.receipts.filter(({ day }) => day.startsWith(year));
  const byFund = giving.funds
    .map(({ id, name }) => ({ id, name, sum: sumOfReceipts(receipts.filter(({ fund }) => fund === id)) }))
    .filter(({ sum }) => sum > 0);
  return (
    <Section title={year} action={<p className="font-bold tabular-nums">{formatMoney(sumOfReceipts(receipts))}</p>}>
      <dl className="mb-3 text-sm text-muted empty:hidden">
        {byFund.map(({ id, name, sum }) => (
          <div key={id} className="flex justify-between gap-3">
            <dt dir="auto">{name}</dt>
            <dd className="shrink-0 tabular-nums">{formatMoney(sum)}</dd>
          </div>
        ))}
      </dl>
      <ReceiptList giving={giving} receipts={receipts} />
    </Section>
  );
}

export default function StatementPage() {
  const { value: giving, pending } = useGiving();
  const { name: association } = useSettings();
  const years = [...new Set(giving?.receipts.map(({ day }) => day.slice(0, 4)))];
  return (
    <Page
      title="Your statement"
      lead={<bdi>{useProfile()?.name}</bdi>}
      back={{ to: '/give', label: 'Give' }}
      action={<PrintButton />}
      width="medium"
    >
      <Pending why={pending}>
        {giving && (
          <div className="grid grid-cols-1 gap-5">
            <p className="hidden print:block">
              <bdi>{association}</bdi>, {formatLongDay(giving.today)}
            </p>
            {giving.ownSemesters.length > 0 && (
              <Section title="Dues">
                <DuesList dues={giving.ownSemesters} />
              </Section>
            )}
            {years.map((year) => (
              <Year key={year} giving={giving} year={year} />
            ))}
            {years.length === 0 && (
              <Empty icon={ReceiptText} title="No receipts yet">
                You get one for each payment that the treasurer books in your name.
              </Empty>
            )}
          </div>
        )}
      </Pending>
    </Page>
  );
}
