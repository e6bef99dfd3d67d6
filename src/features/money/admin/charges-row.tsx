import { formatDay } from '@/domain/core/calendar';
import { formatNumber } from '@/domain/core/checks';
import { formatMoney } from '@/domain/core/money';
import type { BookEntry } from '@/domain/money/entry';
import { useToday } from '@/features/core/clock';
import { type Names, nameIn } from './offline/entry-words';

interface ChargesRowProps {
  /** Oldest first. */
  charges: BookEntry[];
  accounts: Names['accounts'];
  ticked: boolean;
  onTick(ticked: boolean): void;
}

const listed = (words: string[], between: string): string => [...new Set(words)].join(between);

/** The operators' fees and taxes, as one line of the list to confirm. */
export function ChargesRow({ charges, accounts, ticked, onTick }: ChargesRowProps) {
  const today = useToday();
  const amounts = charges.map(({ amount }) => amount);
  const days = [charges[0], charges.at(-1)].flatMap((charge) => (charge ? [formatDay(charge.day, today)] : []));
  const places = charges.map(({ account }) => nameIn(accounts, account));
  const officers = charges.map(({ enteredByName }) => enteredByName || 'a former member');
  return (
    <li className="has-checked:bg-tint">
      <label className="flex cursor-pointer gap-3 px-4 py-3">
        <input
          type="checkbox"
          checked={ticked}
          onChange={({ target }) => onTick(target.checked)}
          className="size-6 shrink-0 accent-primary"
        />
        <span className="min-w-0 flex-1">
          <span className="flex justify-between gap-x-3 font-semibold">
            {formatNumber(charges.length)} fees and taxes{' '}
            <span className="shrink-0 tabular-nums">−{formatMoney(amounts.reduce((sum, one) => sum + one))}</span>
          </span>
          <span className="block text-sm text-muted">
            <bdi>{listed(places, ', ')}</bdi> · The largest is {formatMoney(Math.max(...amounts))}
          </span>
          <span className="block text-sm text-muted">
            {listed(days, ' to ')} · Entered by <bdi>{listed(officers, ', ')}</bdi>
          </span>
        </span>
      </label>
    </li>
  );
}
