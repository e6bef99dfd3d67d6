import { Download } from 'lucide-react';
import { useOutbox } from '@/data/outbox/use-outbox';
import { useRecords } from '@/data/store/use-records';
import { counted } from '@/domain/core/counted';
import type { Period } from '@/domain/money/report';
import { Button } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { Notice } from '@/ui/feedback/notice';
import { Page } from '@/ui/layout/page';
import { PeriodChoice, usePeriod } from '../offline/period-choice';
import { exportBook, type Format } from './export-book';

const OFFERS: { format: Format; name: string; about: string }[] = [
  { format: 'xlsx', name: 'Excel workbook', about: 'The report by fund and by account, and every entry.' },
  { format: 'csv', name: 'CSV', about: 'Every entry, for any spreadsheet.' },
  { format: 'journal', name: 'hledger journal', about: 'For an auditor to add up with a free accounting program.' },
];

function Offer({ format, name, about, period }: (typeof OFFERS)[number] & { period: Period }) {
  const [busy, run] = useAction('The export failed');
  return (
    <li className="flex flex-wrap items-center justify-between gap-3 p-4">
      <div className="min-w-0 flex-1 basis-[8rem]">
        <p className="font-semibold">{name}</p>
        <p className="text-sm text-muted">{about}</p>
      </div>
      <Button look="secondary" icon={Download} busy={busy} onClick={() => run(() => exportBook(period, format))}>
        Save <span className="sr-only">{name}</span>
      </Button>
    </li>
  );
}

export default function ExportPage() {
  const [period, setPeriod] = usePeriod();
  const months = useRecords('bookMonths').value?.items ?? [];
  const unsent = useOutbox().entries.filter(({ type, state }) => type.startsWith('book.') && state === 'waiting');
  return (
    <Page title="Export the book" width="medium" back={{ to: '/admin/money/reports', label: 'Reports' }}>
      <PeriodChoice months={months} value={period} onChange={setPeriod} />
      {unsent.length > 0 && (
        <Notice tone="warning" title={`${counted(unsent.length, 'change')} saved only on this phone`} className="mt-4">
          A file holds only what has reached the server.
        </Notice>
      )}
      <ul className="card mt-4 divide-y divide-line">
        {OFFERS.map((offer) => (
          <Offer key={offer.format} {...offer} period={period} />
        ))}
      </ul>
      <p className="mt-4 text-sm text-muted">
        These files say who gave what, so keep them to yourself and the auditor. Each export is noted in “Who did what”.
        The printed report names nobody.
      </p>
    </Page>
  );
}
