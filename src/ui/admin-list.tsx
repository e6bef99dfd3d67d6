import type { ComponentProps, ReactNode } from 'react';
import { Pager } from './pager';
import { RemoteView } from './remote-view';
import { Empty } from './states';

type Listed<Item> = { items: Item[]; page: number; pages: number };

interface AdminListProps<Item> extends Omit<ComponentProps<typeof RemoteView<Listed<Item>>>, 'children'> {
  label: string;
  empty: ComponentProps<typeof Empty>;
  onPage(page: number): void;
  children(item: Item): ReactNode;
}

/** A page of records from the server, each a card, with the loading, failed and empty states and the pager. */
export function AdminList<Item extends { id: string }>({
  label,
  empty,
  onPage,
  children,
  ...view
}: AdminListProps<Item>) {
  return (
    <RemoteView {...view}>
      {({ items, page, pages }) =>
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
            <Pager page={page} pages={pages} onPage={onPage} />
          </>
        )
      }
    </RemoteView>
  );
}

/** One line of a table on a wide screen, and a card with its actions beneath on a phone. */
export function AdminRow({
  picture,
  actions,
  children,
}: {
  picture: ReactNode;
  actions: ReactNode;
  children: ReactNode;
}) {
  return (
    <div className="flex flex-col md:flex-row md:items-center">
      <div className="flex min-w-0 flex-1 items-center gap-3.5 p-3">
        {picture}
        <div className="min-w-0 flex-1">{children}</div>
      </div>
      <div className="flex flex-wrap items-center justify-end gap-1 border-line px-2 py-1 max-md:border-t">
        {actions}
      </div>
    </div>
  );
}
