import { Share2 } from 'lucide-react';
import { type Day, formatDay } from '@/domain/core/calendar';
import { formatNumber } from '@/domain/core/checks';
import { formatMoney } from '@/domain/core/money';
import { type Fund, raisedBy } from '@/domain/money/setup';
import { LinkedText } from '@/features/core/linked-text';
import { Button, IconButton } from '@/ui/controls/button';
import { share } from '@/ui/device/share';
import { Progress } from '@/ui/feedback/progress';
import { Section } from '@/ui/layout/section';
import type { Giving } from './use-giving';

function Appeal({ fund, today, onGive }: { fund: Fund; today: Day; onGive(fund: string): void }) {
  const { id, name, about, target, endsOn } = fund;
  const raised = raisedBy(fund);
  const news = `${name}: ${formatMoney(raised)} raised of ${formatMoney(target)}.`;
  return (
    <li className="card grid grid-cols-1 gap-2 p-4">
      <h3 dir="auto" className="text-lg font-bold">
        {name}
      </h3>
      {about && (
        <p dir="auto" className="whitespace-pre-line text-muted">
          <LinkedText text={about} />
        </p>
      )}
      <p className="text-muted tabular-nums">
        <span className="text-xl font-bold text-ink">{formatMoney(raised)}</span> of {formatNumber(target)}
      </p>
      {/* Rounded down, so that it says 100% only when the target is met. */}
      <Progress label="Raised" share={Math.floor((raised * 100) / target) / 100} />
      <div className="mt-1 flex items-center gap-1">
        <p className="flex-1 text-sm text-muted">
          {endsOn === today ? 'Ends today' : `Until ${formatDay(endsOn, today)}`}
        </p>
        <IconButton
          icon={Share2}
          label={`Share ${name}`}
          onClick={() => share(news, `${location.origin}/give?fund=${id}`)}
        />
        <Button look="secondary" aria-label={`Give to ${name}`} onClick={() => onGive(id)}>
          Give
        </Button>
      </div>
    </li>
  );
}

export function Appeals({ giving: { funds, today }, onGive }: { giving: Giving; onGive(fund: string): void }) {
  const open = funds.filter(({ type, endsOn }) => type === 'appeal' && endsOn >= today);
  if (open.length === 0) return null;
  return (
    <Section title="Appeals">
      <ul className="grid grid-cols-1 gap-3">
        {open.map((fund) => (
          <Appeal key={fund.id} fund={fund} today={today} onGive={onGive} />
        ))}
      </ul>
    </Section>
  );
}

function FundRow({ fund, today }: { fund: Fund; today: Day }) {
  const { name, type, moneyIn, moneyOut, balance, target, endsOn } = fund;
  const rest = balance - moneyIn + moneyOut;
  return (
    <li className="px-4 py-3 tabular-nums">
      <h3 dir="auto" className="font-semibold">
        {name}
      </h3>
      <dl className="grid grid-cols-3 gap-2">
        {Object.entries({ In: moneyIn, Out: moneyOut, Held: balance }).map(([label, amount]) => (
          <div key={label} className="last:font-bold">
            <dt className="text-xs font-normal text-muted">{label}</dt>
            <dd>{formatNumber(amount)}</dd>
          </div>
        ))}
      </dl>
      <p className="mt-1 text-sm text-muted empty:hidden">
        {type === 'appeal' &&
          endsOn < today &&
          `Ended ${formatDay(endsOn, today)}. Raised ${formatNumber(raisedBy(fund))} of ${formatNumber(target)}. `}
        {rest !== 0 && `Opening balance and moves: ${formatNumber(rest)}`}
      </p>
    </li>
  );
}

export function FundTotals({ giving: { funds, today } }: { giving: Giving }) {
  const held = funds.reduce((sum, { balance }) => sum + balance, 0);
  return (
    <Section title="Our funds">
      <div className="card overflow-hidden">
        <p className="bg-tint px-4 py-3 text-sm">
          The association holds
          <span className="block text-2xl font-bold tracking-tight tabular-nums">{formatMoney(held)}</span>
        </p>
        <ul aria-label="Funds" className="divide-y divide-line">
          {funds.map((fund) => (
            <FundRow key={fund.id} fund={fund} today={today} />
          ))}
        </ul>
      </div>
      <p className="mt-2 text-sm text-muted">
        In shillings, from the treasurer’s book. Other members never see what you gave.
      </p>
    </Section>
  );
}
