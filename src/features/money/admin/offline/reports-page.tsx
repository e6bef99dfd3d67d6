import { ChartColumn, Download } from 'lucide-react';
import { useSettings } from '@/data/store/site';
import { formatLongDay } from '@/domain/core/calendar';
import { counted } from '@/domain/core/counted';
import { formatMoney } from '@/domain/core/money';
import { FIGURES, flowsOf, formatPeriod, isMonth, type Period, statementOf } from '@/domain/money/report';
import { formatMonth, monthOf } from '@/domain/money/totals';
import { ButtonLink, Toolbar } from '@/ui/controls/button';
import { PrintButton } from '@/ui/controls/print-button';
import { Notice } from '@/ui/feedback/notice';
import { Empty, Pending } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { Section } from '@/ui/layout/section';
import { FlowChart } from './flow-chart';
import { PeriodChoice, periodInAddress, usePeriod } from './period-choice';
import { ReportTable } from './report-table';
import { type Book, useBook } from './use-book';
import { TO_THE_BOOK } from './with-book';

interface ReportProps {
  book: Book;
  period: Period;
}

/** Only sums, since this goes on the paper. Earlier entries count too: they are in what is brought forward. */
function Unconfirmed({ book, period }: ReportProps) {
  if (!book.hasEntries)
    return <p className="mt-4 text-sm text-muted">Looking for entries that await a second officer...</p>;
  const awaiting = book.entries.filter(({ awaits, day }) => awaits && day.slice(0, period.length) <= period);
  const parts = (['out', 'in'] as const).flatMap((wanted) => {
    const some = awaiting.filter(({ type }) => type === wanted);
    const sum = some.reduce((total, { amount }) => total + amount, 0);
    return some[0] ? `${formatMoney(sum)} in ${counted(some.length, wanted === 'out' ? 'expense' : 'cash count')}` : [];
  });
  if (parts.length === 0) return null;
  return (
    <Notice tone="warning" title="Awaiting a second officer" className="mt-4 break-inside-avoid print:p-0">
      These figures include {parts.join(' and ')} that nobody has confirmed yet.
    </Notice>
  );
}

function closedWords({ closedThrough }: Book, period: Period): string {
  if (!closedThrough) return 'No month is closed yet, so these figures can still change.';
  const isFinal = period !== '' && (isMonth(period) ? period : `${period}-12`) <= closedThrough;
  return `The book is closed up to the end of ${formatMonth(closedThrough)}, so ${isFinal ? 'these figures are final' : 'later figures can still change'}.`;
}

function Report({ book, period }: ReportProps) {
  const byFund = statementOf(book.months, period, 'fund', book.funds);
  const byAccount = statementOf(book.months, period, 'account', book.accounts);
  if (byFund.rows.length + byAccount.rows.length === 0) {
    return (
      <Empty icon={ChartColumn} title="Nothing to report">
        The book holds no money {period ? `in ${formatPeriod(period)}` : 'yet'}.
      </Empty>
    );
  }
  return (
    <>
      <dl className="mb-4 two-columns gap-3 sm:grid-cols-4">
        {(['brought', 'moneyIn', 'moneyOut', 'carried'] as const).map((figure) => (
          <div key={figure} className="card px-3 py-3 lg:px-4 print:py-2">
            <dt className="text-sm text-muted">{FIGURES[figure]}</dt>
            <dd className="font-bold tabular-nums lg:text-xl">{formatMoney(byFund.total[figure])}</dd>
          </div>
        ))}
      </dl>
      <FlowChart flows={flowsOf(book.months, period, monthOf(book.today))} />
      <Section title="By fund" className="mt-6 print:mt-2">
        <ReportTable heading="Fund" statement={byFund} />
      </Section>
      <Section title="By account" className="mt-6 break-inside-avoid print:mt-2">
        <ReportTable heading="Account" statement={byAccount} />
      </Section>
      <Unconfirmed book={book} period={period} />
      <p className="mt-4 text-sm text-muted">
        Amounts are in UGX, after reversals.{' '}
        {byFund.opened !== 0 && `What is brought forward includes opening balances of ${formatMoney(byFund.opened)}. `}
        {closedWords(book, period)}
      </p>
      <div className="mt-12 hidden break-inside-avoid grid-cols-3 gap-8 text-sm print:grid">
        {['Treasurer', 'Second officer', 'Date'].map((label) => (
          <p key={label} className="border-t border-edge pt-1">
            {label}
          </p>
        ))}
      </div>
    </>
  );
}

export default function ReportsPage() {
  const { value: book, pending } = useBook({ figuresFirst: true });
  const [period, setPeriod] = usePeriod();
  const { name } = useSettings();
  const actions = (
    <div className="max-sm:w-full print:hidden">
      <Toolbar>
        <ButtonLink
          to="/admin/money/export"
          search={{ period: periodInAddress(period) }}
          look="secondary"
          icon={Download}
        >
          Export
        </ButtonLink>
        <PrintButton />
      </Toolbar>
    </div>
  );
  return (
    <Page title="Reports" back={TO_THE_BOOK} action={actions} printsBare>
      <Pending why={pending}>
        {book && (
          <>
            <div className="mb-4 hidden print:block">
              <p className="text-2xl font-bold">Treasurer’s report: {formatPeriod(period)}</p>
              <p className="text-muted">
                <bdi>{name}</bdi>, as the book stood on {formatLongDay(book.today)}
              </p>
            </div>
            <div className="mb-5 print:hidden">
              <PeriodChoice months={book.months} value={period} onChange={setPeriod} />
            </div>
            <Report book={book} period={period} />
          </>
        )}
      </Pending>
    </Page>
  );
}
