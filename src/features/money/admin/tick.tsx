import type { ReactNode } from 'react';

export interface Ticking {
  ticked: boolean;
  onTick(ticked: boolean): void;
}

/** A line of the list to confirm. A tap anywhere on it ticks it. */
export function Tick({ ticked, onTick, children }: Ticking & { children: ReactNode }) {
  return (
    <label className="flex cursor-pointer gap-3 px-4 py-3">
      <input
        type="checkbox"
        checked={ticked}
        onChange={({ target }) => onTick(target.checked)}
        className="size-6 shrink-0 accent-primary"
      />
      <span className="min-w-0 flex-1">{children}</span>
    </label>
  );
}
