import { Link } from '@tanstack/react-router';
import {
  ArrowDownLeft,
  ArrowLeftRight,
  ArrowUpRight,
  CalendarCheck,
  ChartColumn,
  ClipboardPaste,
  HandCoins,
  Landmark,
  Lock,
  ShieldCheck,
  UserCheck,
} from 'lucide-react';
import { useState } from 'react';
import { useMember } from '@/data/session/session';
import { formatNumber } from '@/domain/core/checks';
import { can } from '@/domain/core/permissions';
import { formatMonth } from '@/domain/money/totals';
import { BACK_TO_ADMIN } from '@/features/core/admin/back-to-admin';
import { ButtonLink } from '@/ui/controls/button';
import { Badge } from '@/ui/feedback/badge';
import { Pending } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { RowButton, RowLink, Rows } from '@/ui/layout/rows';
import { Section } from '@/ui/layout/section';
import { AccountBalances, FundBalances } from './balances';
import { CloseMonth } from './close-month';
import { EntryList } from './entry-list';
import { Gaps } from './gaps';
import { OpeningForm } from './opening-form';
import { RefusedWrites } from './refused-writes';
import { type Book, useBook } from './use-book';
import { useOpenClaims } from './use-open-claims';

const LATEST = 6;

const ACTIONS = [
  { kind: 'collection', label: 'Collection', icon: HandCoins },
  { kind: 'in', label: 'Money in', icon: ArrowDownLeft },
  { kind: 'out', label: 'Expense', icon: ArrowUpRight },
  { kind: 'move', label: 'Move', icon: ArrowLeftRight },
];

function QuickActions() {
  return (
    <div className="@container">
      <nav aria-label="New entry" className="grid grid-cols-4 gap-2 @max-[17.5rem]:grid-cols-2">
        {ACTIONS.map(({ kind, label, icon: Icon }) => (
          <Link
            key={kind}
            to="/admin/money/new"
            search={{ kind }}
            className="card grid justify-items-center gap-1.5 py-3 text-[0.8125rem] font-semibold @max-[20rem]:text-xs transition hover:border-primary"
          >
            <span className="grid size-10 place-items-center rounded-xl bg-tint text-primary">
              <Icon className="size-5" />
            </span>
            {label}
          </Link>
        ))}
      </nav>
    </div>
  );
}

const countBadge = (count: number) => count > 0 && <Badge tone="gold">{formatNumber(count)}</Badge>;

function MobileMoney({ book }: { book: Book }) {
  const claims = useOpenClaims(book).value ?? [];
  return (
    <Rows>
      <RowLink to="/admin/money/paste" icon={ClipboardPaste} label="Paste messages" detail="From MTN and Airtel" />
      <RowLink
        to="/admin/money/claims"
        icon={UserCheck}
        label="Claims"
        detail="Members who say they have paid"
        badge={countBadge(claims.length)}
      />
    </Rows>
  );
}

function Duties({ book }: { book: Book }) {
  const member = useMember();
  const [closing, setClosing] = useState(false);
  const toConfirm = book.entries.filter(({ awaits, enteredBy }) => awaits && enteredBy !== member?.id).length;
  return (
    <>
      <Rows>
        {can(member, 'money.confirm') && (
          <RowLink
            to="/admin/money/confirm"
            icon={ShieldCheck}
            label="Confirm entries"
            detail="Made by other officers"
            badge={countBadge(toConfirm)}
          />
        )}
        <RowLink to="/admin/money/dues" icon={CalendarCheck} label="Dues" detail="Semesters, and who has paid" />
        <RowLink to="/admin/money/reports" icon={ChartColumn} label="Reports" detail="To print or export" />
        <RowLink to="/admin/money/setup" icon={Landmark} label="Accounts and appeals" detail="Numbers and targets" />
        <RowButton
          icon={Lock}
          label="Close a month"
          detail={book.closedThrough ? `Closed to the end of ${formatMonth(book.closedThrough)}` : 'None is closed yet'}
          onClick={() => setClosing(true)}
        />
      </Rows>
      {closing && <CloseMonth book={book} onClose={() => setClosing(false)} />}
    </>
  );
}

function OpenBook({ book }: { book: Book }) {
  const all = (
    <ButtonLink to="/admin/money/entries" look="quiet">
      All entries
    </ButtonLink>
  );
  // On a phone the columns dissolve, and `order` puts the latest entries before the funds.
  const column = 'grid grid-cols-1 gap-4 max-lg:contents';
  return (
    <div className="grid grid-cols-1 items-start gap-x-8 gap-y-4 lg:grid-cols-[2fr_3fr]">
      <div className={column}>
        <AccountBalances book={book} />
        <QuickActions />
        <MobileMoney book={book} />
        <Section title="Funds" className="max-lg:order-1">
          <FundBalances book={book} />
        </Section>
        <Section title="More" className="max-lg:order-1">
          <Duties book={book} />
        </Section>
      </div>
      <div className={column}>
        <Pending why={book.hasEntries ? undefined : 'loading'}>
          <RefusedWrites book={book} />
          <Gaps book={book} />
          <Section title="Latest" action={all}>
            <EntryList label="Latest entries" entries={book.entries.slice(0, LATEST)} book={book} />
            {book.entries.length === 0 && <p className="card p-4 text-muted">Nothing has been entered lately.</p>}
          </Section>
        </Pending>
      </div>
    </div>
  );
}

export default function BookPage() {
  const { value, pending } = useBook({ figuresFirst: true });
  const book = pending ? undefined : value;
  if (book && !book.beganOn) {
    return (
      <Page
        title="The book"
        lead="Begin with what the association has. It takes a minute."
        back={BACK_TO_ADMIN}
        width="medium"
      >
        <div className="grid grid-cols-1 gap-4">
          <RefusedWrites book={book} />
          <OpeningForm book={book} />
          <Rows>
            <RowLink
              to="/admin/money/setup"
              icon={Landmark}
              label="Accounts and appeals"
              detail="Add any that is missing above"
            />
          </Rows>
        </div>
      </Page>
    );
  }
  return (
    <Page title="The book" back={BACK_TO_ADMIN}>
      <Pending why={pending}>{book && <OpenBook book={book} />}</Pending>
    </Page>
  );
}
