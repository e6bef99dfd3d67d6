import { createContext, type Dispatch, type SetStateAction, useContext, useEffect } from 'react';

/** Sets the ids of a list's rows that are in use. */
export const HeldRows = createContext<Dispatch<SetStateAction<string[]>>>(() => undefined);

/** Keeps a row on screen while it has a form or a dialog open, even if a new record pushes it onto the next page. */
export function useHoldRow(id: string, inUse: boolean): void {
  const setHeld = useContext(HeldRows);
  useEffect(() => {
    if (!inUse) return;
    setHeld((held) => [...held, id]);
    return () => setHeld((held) => held.filter((other) => other !== id));
  }, [setHeld, id, inUse]);
}

/** `items`, and each held row of `shown` that they lack, after the row that it followed. */
export function withHeldRows<Item extends { id: string }>(items: Item[], shown: Item[], held: string[]): Item[] {
  const rows = [...items];
  let place = 0;
  for (const row of shown) {
    const found = rows.findIndex(({ id }) => id === row.id);
    if (found >= 0) place = found + 1;
    else if (held.includes(row.id)) rows.splice(place++, 0, row);
  }
  return rows;
}
