import { useParams } from '@tanstack/react-router';
import { Share2 } from 'lucide-react';
import { useSettings } from '@/data/store/site';
import { useHeldRecord } from '@/data/store/use-records';
import { formatLongDay } from '@/domain/core/calendar';
import { formatMoney } from '@/domain/core/money';
import type { Receipt } from '@/domain/money/claim';
import { formatReceiptNumber } from '@/domain/money/entry';
import { useProfile } from '@/features/core/use-profile';
import { Button } from '@/ui/controls/button';
import { PrintButton } from '@/ui/controls/print-button';
import { share } from '@/ui/device/share';
import { NotFound } from '@/ui/feedback/not-found';
import { Notice } from '@/ui/feedback/notice';
import { Pending } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { Logo } from '@/ui/media/logo';
import { useGiving } from './use-giving';

const VOID = 'This payment was reversed or refunded, so it counts for nothing.';

function Slip({ receipt, purpose }: { receipt: Receipt; purpose: string }) {
  const { name: association } = useSettings();
  const { reversed } = receipt;
  const [title, amount] = [`Receipt ${formatReceiptNumber(receipt.number)}`, formatMoney(receipt.amount)];
  const facts = Object.entries({
    From: useProfile()?.name,
    For: purpose,
    On: formatLongDay(receipt.day),
    'Paid into': useHeldRecord('bookAccounts', receipt.account).value?.name,
  }).filter(([, fact]) => fact);
  // As words, since its address opens for nobody else.
  const text = [reversed && `VOID. ${VOID}`, association, title, amount, ...facts.map((fact) => fact.join(': '))];
  return (
    <>
      <article className="card p-5 sm:p-7">
        <div className="flex items-center gap-3 border-b border-dashed border-edge/60 pb-4">
          <Logo className="size-11" />
          <div className="min-w-0">
            <p dir="auto" className="text-sm text-muted">
              {association}
            </p>
            <h2 className="font-bold tabular-nums">{title}</h2>
          </div>
        </div>
        {reversed && (
          <Notice tone="danger" title="Void" className="mt-4">
            {VOID}
          </Notice>
        )}
        <p
          className={`py-6 text-center text-3xl font-bold tracking-tight tabular-nums ${reversed ? 'text-muted line-through' : 'text-primary'}`}
        >
          {amount}
        </p>
        <dl className="grid grid-cols-1 gap-2">
          {facts.map(([label, fact]) => (
            <div key={label} className="flex justify-between gap-4">
              <dt className="shrink-0 text-muted">{label}</dt>
              <dd dir="auto" className="min-w-0 text-right font-semibold">
                {fact}
              </dd>
            </div>
          ))}
        </dl>
        {!reversed && <p className="mt-6 text-center text-sm text-muted">Jazakumullahu khayran</p>}
      </article>
      <div className="mt-4 grid grid-cols-2 gap-3">
        <Button look="secondary" icon={Share2} onClick={() => share(text.filter(Boolean).join('\n'))}>
          Share
        </Button>
        <PrintButton />
      </div>
    </>
  );
}

export default function ReceiptPage() {
  const { id } = useParams({ from: '/members/give/receipts/$id' });
  const { value: giving, pending } = useGiving();
  const receipt = giving?.receipts.find((one) => one.id === id);
  return (
    <Page title="Receipt" back={{ to: '/give/statement', label: 'Your statement' }} width="narrow" printsBare>
      <Pending why={pending}>
        {giving && receipt ? (
          <Slip receipt={receipt} purpose={giving.purposeOf(receipt)} />
        ) : (
          <NotFound title="Receipt not found">It is someone else’s, or it has not reached this phone yet.</NotFound>
        )}
      </Pending>
    </Page>
  );
}
