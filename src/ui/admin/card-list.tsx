import { type ComponentProps, type ReactNode, useEffect, useRef, useState } from 'react';
import { Pager } from '../controls/pager';
import { useListAddress } from '../controls/use-list-address';
import { RemoteView } from '../feedback/remote-view';
import { Empty } from '../feedback/states';
import { HeldRows, withHeldRows } from './held-rows';

type Listed<Item> = { items: Item[]; page: number; pages: number; more?: boolean };

interface CardListProps<Item> extends Omit<ComponentProps<typeof RemoteView<Listed<Item>>>, 'children'> {
  label: string;
  empty: ComponentProps<typeof Empty>;
  children(item: Item): ReactNode;
}

/** One page of records from the server, each a card, with its pager and its loading, failed and empty states. */
export function CardList<Item extends { id: string }>({ label, empty, remote, failed, children }: CardListProps<Item>) {
  const { setPage } = useListAddress();
  const [held, setHeld] = useState<string[]>([]);
  const shown = useRef<Item[]>([]);
  const items = withHeldRows(remote.value?.items ?? [], shown.current, held);
  useEffect(() => {
    shown.current = items;
  });
  return (
    <RemoteView remote={remote} failed={failed}>
      {({ page, pages, more }) =>
        items.length === 0 ? (
          <Empty {...empty} />
        ) : (
          <HeldRows value={setHeld}>
            <ul aria-label={label} className="grid grid-cols-1 gap-3">
              {items.map((item) => (
                <li key={item.id} className="card">
                  {children(item)}
                </li>
              ))}
            </ul>
            {pages > 1 && <Pager page={page} pages={pages} more={more} onPage={setPage} />}
          </HeldRows>
        )
      }
    </RemoteView>
  );
}
