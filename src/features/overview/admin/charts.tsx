import { dayNames } from '@/domain/core/calendar';
import { formatNumber } from '@/domain/core/checks';
import { formatMoney } from '@/domain/core/money';
import type { MonthTotal, Overview } from '@/domain/overview/overview';
import { Section } from '@/ui/layout/section';

const SHORT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

interface ChartProps {
  title: string;
  headline: string;
  note: string;
  months: MonthTotal[];
}

function Chart({ title, headline, note, months }: ChartProps) {
  const most = Math.max(1, ...months.map(({ value }) => value));
  return (
    <section aria-label={title} className="card p-4 sm:p-5">
      <h3 className="text-sm font-semibold text-muted">{title}</h3>
      <p className="text-2xl font-bold tracking-tight tabular-nums">{headline}</p>
      <p className="text-sm text-muted">{note}</p>
      <ol className="mt-3 flex items-end gap-1.5 text-center text-[12px] sm:gap-3">
        {months.map(({ month, value }) => (
          <li key={month} className="group flex min-w-0 flex-1 flex-col-reverse gap-1">
            <span className="text-muted">{dayNames(`${month}-01`).month.slice(0, 3)}</span>
            <span className="flex h-[6rem] flex-col justify-end gap-0.5 font-semibold tabular-nums">
              {SHORT.format(value)}
              <span
                className="min-h-0.5 shrink-0 rounded-t-md bg-primary/45 group-last:bg-primary"
                style={{ height: `${(75 * value) / most}%` }}
              />
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Charts({ overview: { members, sales } }: { overview: Overview }) {
  if (!members && !sales) return null;
  const invited = members ? members.all - members.signedIn : 0;
  return (
    <Section title="At a glance">
      <div className="grid grid-cols-1 gap-3 sm:gap-4 md:grid-cols-2">
        {members && (
          <Chart
            title="Members"
            headline={formatNumber(members.signedIn)}
            note={`${invited ? `And ${formatNumber(invited)} not signed in yet. ` : ''}New each month:`}
            months={members.joined}
          />
        )}
        {sales && (
          <Chart
            title="Sales"
            headline={formatMoney(sales.reduce((sum, { value }) => sum + value, 0))}
            note="In six months, with transport and the stall, less cancelled:"
            months={sales}
          />
        )}
      </div>
    </Section>
  );
}
