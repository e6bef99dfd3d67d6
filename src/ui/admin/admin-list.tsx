import type { ComponentProps, ReactNode } from 'react';
import { Pager } from '../controls/pager';
import { SearchField } from '../controls/search-field';
import { useListAddress } from '../device/use-list-address';
import { RemoteView } from '../feedback/remote-view';
import { Empty } from '../feedback/states';
import { SelectField } from '../forms/field';
import { Picture } from '../media/picture';

type Listed<Item> = { items: Item[]; page: number; pages: number; more?: boolean };

interface FiltersProps {
  /** What is typed goes into the address as `q`. */
  search?: { label: string; placeholder?: string };
  /** The choice goes into the address under `name`. Options are labels by value, and '' shows everything. */
  show?: { name: string; options: Record<string, string> };
  /** Any other control, beside the search. */
  beside?: ReactNode;
}

function Filters({ search, show, beside }: FiltersProps) {
  const { filters, setFilter } = useListAddress<string>();
  return (
    <div className="mb-4 flex flex-wrap items-end gap-3 empty:hidden">
      {search && (
        <SearchField
          {...search}
          className="grow-3 basis-[16rem]"
          value={filters.q}
          onSearch={(text) => setFilter('q', text)}
        />
      )}
      {show && (
        <SelectField
          label="Show"
          className="grow basis-[11rem] sm:max-w-[14rem]"
          value={filters[show.name] ?? ''}
          onChange={(value) => setFilter(show.name, value)}
        >
          {Object.entries(show.options).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </SelectField>
      )}
      {beside}
    </div>
  );
}

interface AdminListProps<Item> extends FiltersProps, Omit<ComponentProps<typeof RemoteView<Listed<Item>>>, 'children'> {
  label: string;
  empty: ComponentProps<typeof Empty>;
  children(item: Item): ReactNode;
}

/**
 * A page of records from the server, each a card, with its filters, pager, and loading, failed and empty states.
 * It writes the page and the filters to the address, where the screen reads them with `useListAddress`.
 */
export function AdminList<Item extends { id: string }>({
  label,
  empty,
  remote,
  failed,
  children,
  ...filters
}: AdminListProps<Item>) {
  const { setPage } = useListAddress();
  return (
    <>
      <Filters {...filters} />
      <RemoteView remote={remote} failed={failed}>
        {({ items, page, pages, more }) =>
          items.length === 0 ? (
            <Empty {...empty} />
          ) : (
            <>
              <ul aria-label={label} className="grid grid-cols-1 gap-3">
                {items.map((item) => (
                  <li key={item.id} className="card">
                    {children(item)}
                  </li>
                ))}
              </ul>
              {pages > 1 && <Pager page={page} pages={pages} more={more} onPage={setPage} />}
            </>
          )
        }
      </RemoteView>
    </>
  );
}

interface AdminRowProps {
  title: string;
  badges: ReactNode;
  /** Left out for a kind that has no pictures; undefined shows the stand-in. */
  picture?: string | undefined;
  actions: ReactNode;
  children: ReactNode;
}

/** One line of a table on a wide screen, and a card with its actions beneath on a phone. */
export function AdminRow({ title, badges, actions, children, ...rest }: AdminRowProps) {
  return (
    <div className="flex flex-col md:flex-row md:items-center">
      <div className="flex min-w-0 flex-1 flex-wrap items-start gap-3.5 p-3 md:items-center">
        {'picture' in rest && <Picture src={rest.picture} alt="" className="size-16 shrink-0 rounded-xl" />}
        <div className="min-w-0 grow basis-[9rem] self-center">
          <div className="mb-0.5 flex flex-wrap items-center gap-x-1.5 gap-y-1">
            <h2 dir="auto" className="min-w-0 font-semibold">
              {title}
            </h2>
            {badges}
          </div>
          <p className="text-sm text-muted">{children}</p>
        </div>
      </div>
      <div className="flex flex-wrap items-center justify-end border-line px-1 py-1 text-sm max-md:border-t max-sm:*:gap-1.5 max-sm:*:px-2">
        {actions}
      </div>
    </div>
  );
}
