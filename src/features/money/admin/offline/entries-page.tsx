import { History, SearchX, Smartphone } from 'lucide-react';
import { useMemo } from 'react';
import { useList } from '@/data/remote/admin/use-list';
import { addDays } from '@/domain/core/calendar';
import { asStoredNumbers, matcher } from '@/domain/core/search';
import { type BookEntry, DAYS_KEPT } from '@/domain/money/entry';
import { addMonths, formatMonth, monthOf } from '@/domain/money/totals';
import { Button } from '@/ui/controls/button';
import { Pager, pageOf } from '@/ui/controls/pager';
import { SearchField } from '@/ui/controls/search-field';
import { useListAddress } from '@/ui/controls/use-list-address';
import { RemoteView } from '@/ui/feedback/remote-view';
import { Empty } from '@/ui/feedback/states';
import { SelectField } from '@/ui/forms/field';
import { Page } from '@/ui/layout/page';
import { EntryList, type ListedEntry } from './entry-list';
import type { Book } from './use-book';
import { TO_THE_BOOK, WithBook } from './with-book';

const PAGE_SIZE = 25;

/** `of` is an account's id, a fund's, or `awaits`. With `whole`, the server is asked in place of the phone. */
const useAddress = () => useListAddress<'search' | 'of' | 'month' | 'whole'>();

/** A receipt's number is stored without its `R-`. */
const asStored = (search = ''): string => search.replace(/\br-?(?=\d)/i, '');

interface FoundProps {
  book: Book;
  found: { items: ListedEntry[]; page: number; pages: number; more?: boolean };
}

function Found({ book, found: { items, page, pages, more } }: FoundProps) {
  const { setPage } = useAddress();
  if (items.length === 0) return <Empty icon={SearchX} title="No entries found" />;
  return (
    <div>
      <EntryList label="Entries" entries={items} book={book} />
      {pages > 1 && <Pager page={page} pages={pages} more={more} onPage={setPage} />}
    </div>
  );
}

function OnThePhone({ book }: { book: Book }) {
  const { filters, page } = useAddress();
  const { search, of } = filters;
  const entries = useMemo(() => {
    const matches = matcher(asStoredNumbers(asStored(search)));
    return book.entries.filter(
      ({ account, toAccount, fund, toFund, awaits, party, phone, purpose, number, amount, message }) =>
        (!of || [account, toAccount, fund, toFund, awaits && 'awaits'].includes(of)) &&
        matches(party, phone, purpose, number, String(amount), message),
    );
  }, [book.entries, search, of]);
  return <Found book={book} found={pageOf(entries, page, PAGE_SIZE)} />;
}

function OnTheServer({ book, month }: { book: Book; month: string }) {
  const { filters, page } = useAddress();
  const search = asStored(filters.search).trim();
  const list = useList<BookEntry>({
    collection: 'bookEntries',
    sort: search ? '-created' : '-day,-created',
    where: month ? { 'day >=': `${month}-01`, 'day <': `${addMonths(month, 1)}-01` } : {},
    pageSize: PAGE_SIZE,
    search,
    page,
  });
  return (
    <RemoteView remote={list} failed="Failed to fetch the entries">
      {(found) => <Found book={book} found={found} />}
    </RemoteView>
  );
}

const optionsOf = (list: { id: string; name: string }[]) =>
  list.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));

function Entries({ book }: { book: Book }) {
  const { filters, setFilter } = useAddress();
  const { search, of = '', whole } = filters;
  const months = book.months.map(({ month }) => ({ id: month, name: formatMonth(month) })).reverse();
  const month = months.find(({ id }) => id === filters.month)?.id ?? '';
  const hasHistory = months.some(({ id }) => id <= monthOf(addDays(book.today, -DAYS_KEPT)));
  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="grid grid-cols-1 gap-3 sm:grid-cols-[3fr_2fr]">
        <SearchField
          label="Search"
          placeholder="Name, phone, purpose or receipt"
          value={search}
          onSearch={(text) => setFilter('search', text)}
        />
        {whole ? (
          <SelectField label="Month" value={month} onChange={(id) => setFilter('month', id)}>
            <option value="">Any month</option>
            {optionsOf(months)}
          </SelectField>
        ) : (
          <SelectField label="Show" value={of} onChange={(id) => setFilter('of', id)}>
            <option value="">Everything</option>
            <option value="awaits">Awaiting a second officer</option>
            <optgroup label="Accounts">{optionsOf(book.accounts)}</optgroup>
            <optgroup label="Funds">{optionsOf(book.funds)}</optgroup>
          </SelectField>
        )}
      </div>
      {(hasHistory || whole) && (
        <div className="-my-1 flex flex-wrap items-center justify-between gap-x-3 text-sm text-muted">
          {whole ? 'All that the server has.' : `At least the last ${DAYS_KEPT} days.`}
          <Button
            look="quiet"
            icon={whole ? Smartphone : History}
            onClick={() => setFilter('whole', whole ? '' : 'yes')}
          >
            {whole ? 'On this phone' : 'Whole book'}
          </Button>
        </div>
      )}
      {whole ? <OnTheServer book={book} month={month} /> : <OnThePhone book={book} />}
    </div>
  );
}

export default function EntriesPage() {
  return (
    <Page title="Entries" back={TO_THE_BOOK} width="medium">
      <WithBook>{(book) => <Entries book={book} />}</WithBook>
    </Page>
  );
}
