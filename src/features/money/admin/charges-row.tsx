import { formatDay } from '@/domain/core/calendar';
import { formatNumber } from '@/domain/core/checks';
import { formatMoney } from '@/domain/core/money';
import type { BookEntry } from '@/domain/money/entry';
import { useToday } from '@/features/core/clock';
import { type Names, nameIn } from './offline/entry-words';
import { Tick, type Ticking } from './tick';

interface ChargesRowProps extends Ticking {
  /** Oldest first. */
  charges: BookEntry[];
  accounts: Names['accounts'];
}

const listed = (words: string[], between: string): string => [...new Set(words)].join(between);

/** The operators' fees and taxes, as one line of the list to confirm. */
export function ChargesRow({ charges, accounts, ...ticking }: ChargesRowProps) {
  const today = useToday();
  const amounts = charges.map(({ amount }) => amount);
  const days = [charges[0], charges.at(-1)].flatMap((charge) => (charge ? [formatDay(charge.day, today)] : []));
  const places = charges.map(({ account }) => nameIn(accounts, account));
  const officers = charges.map(({ enteredByName }) => enteredByName || 'a former member');
  return (
    <li className="has-checked:bg-tint">
      <Tick {...ticking}>
        <span className="split font-semibold">
          <span>{formatNumber(charges.length)} fees and taxes</span>{' '}
          <span className="shrink-0 tabular-nums">−{formatMoney(amounts.reduce((sum, one) => sum + one))}</span>
        </span>
        <span className="block text-sm text-muted">
          <bdi>{listed(places, ', ')}</bdi> · The largest is {formatMoney(Math.max(...amounts))}
        </span>
        <span className="block text-sm text-muted">
          {listed(days, ' to ')} · Entered by <bdi>{listed(officers, ', ')}</bdi>
        </span>
      </Tick>
    </li>
  );
}
