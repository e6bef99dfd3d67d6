import type { ReactNode } from 'react';

export const ROWS_SHOWN = 3;
export const ROW_HEIGHT = 'min-h-[3.5rem] lg:min-h-[4.5rem]';

/**
 * Always as tall as three rows, which it draws blank until it is given some. So nothing below it moves when the store
 * opens or news arrives.
 */
export function ForYouCard({ children }: { children?: ReactNode }) {
  return (
    <ul
      aria-label="For you"
      aria-busy={!children}
      className="card grid grid-cols-1 gap-px overflow-hidden bg-line *:bg-surface max-lg:-mt-1 max-lg:-mb-3 lg:grid-cols-3"
    >
      {children ??
        [...Array(ROWS_SHOWN).keys()].map((row) => (
          <li key={row} className={`flex items-center gap-3.5 px-4 ${ROW_HEIGHT}`}>
            <span className="size-9 rounded-xl bg-sunken" />
            <span className="h-3 w-2/5 rounded-full bg-sunken" />
          </li>
        ))}
    </ul>
  );
}
