import { Link } from '@tanstack/react-router';
import { formatDay } from '@/domain/core/calendar';
import { formatMoney } from '@/domain/core/money';
import { classes } from '@/ui/classes';
import type { Book } from './use-book';

export function AccountBalances({ book: { accounts } }: { book: Book }) {
  const total = accounts.reduce((sum, { balance }) => sum + balance, 0);
  return (
    <section aria-label="Balances" className="deep pattern overflow-hidden rounded-3xl p-2">
      <p className="px-3 pt-3 pb-2">
        <span className="eyebrow block text-gold">In all accounts</span>{' '}
        <span className="text-3xl font-bold tracking-tight tabular-nums">{formatMoney(total)}</span>
      </p>
      <ul aria-label="Accounts" className="two-columns">
        {accounts
          .filter(({ retired, balance }) => !retired || balance !== 0)
          .map(({ id, name, balance }) => (
            <li key={id}>
              <Link
                to="/admin/money/entries"
                search={{ of: id }}
                className="block rounded-2xl px-3 py-2 -outline-offset-2 hover:bg-on-deep/10"
              >
                <bdi className="block text-sm text-on-deep-muted">{name}</bdi>{' '}
                <span className={classes('font-semibold tabular-nums', balance < 0 && 'text-gold')}>
                  {formatMoney(balance)}
                </span>
              </Link>
            </li>
          ))}
      </ul>
    </section>
  );
}

/** An appeal leaves the list once it has ended and its money is spent. */
export function FundBalances({ book: { funds, today } }: { book: Book }) {
  return (
    <ul aria-label="Funds" className="card divide-y divide-line overflow-hidden">
      {funds
        .filter(({ endsOn, balance }) => !endsOn || endsOn >= today || balance !== 0)
        .map(({ id, name, balance, target, endsOn }) => (
          <li key={id}>
            <Link
              to="/admin/money/entries"
              search={{ of: id }}
              className="block px-4 py-3 -outline-offset-2 hover:bg-sunken"
            >
              <span className="split font-semibold">
                <bdi>{name}</bdi>{' '}
                <span className={classes('shrink-0 tabular-nums', balance < 0 && 'text-danger')}>
                  {formatMoney(balance)}
                </span>
              </span>
              {endsOn && (
                <span className="block text-sm text-muted">
                  Target {formatMoney(target)} · {endsOn < today ? 'ended' : 'ends'} {formatDay(endsOn, today)}
                </span>
              )}
            </Link>
          </li>
        ))}
    </ul>
  );
}
