import { type ReactNode, useDeferredValue } from 'react';

// After Back a screen is drawn whole, or it would be too short to scroll to where it was left.
let returning = false;
for (const type of ['popstate', 'click']) {
  const note = (): void => {
    returning = type === 'popstate';
  };
  globalThis.addEventListener?.(type, note, true);
}

/** For what lies below the fold on a phone: it is drawn just after the rest of the screen is up. */
export function Later({ children }: { children: ReactNode }) {
  return useDeferredValue(true, returning) && children;
}

/** The same for all but the first `few` cards of a list. */
export function useFirstFew<Item>(items: Item[], few: number): Item[] {
  return useDeferredValue(true, returning) ? items : items.slice(0, few);
}
