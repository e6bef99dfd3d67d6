import { type ReactNode, useDeferredValue } from 'react';

// After Back nothing is deferred, or the page would be too short for its scroll position to be restored.
let returning = false;
for (const type of ['popstate', 'click']) {
  const note = (): void => {
    returning = type === 'popstate';
  };
  globalThis.addEventListener?.(type, note, true);
}

/** Defers nothing until the next tap, as after Back. */
export function drawAllAtOnce(): void {
  returning = true;
}

/** For what lies below the fold on a phone: it is drawn just after the rest, and is no part of the first paint. */
export function Later({ children }: { children: ReactNode }) {
  return useDeferredValue(true, returning) && children;
}

/** Like `Later`, for a list: the first `few` items at once, and all of them in the next render. */
export function useFirstFew<Item>(items: Item[], few: number): Item[] {
  return useDeferredValue(true, returning) ? items : items.slice(0, few);
}
