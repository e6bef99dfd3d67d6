import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { MEMBER_PREFIX, SKETCHES_KEY, savedState } from './saved';
import { reportStorageFault } from './storage';

/** By its key, what makes each store read local storage again. */
const reloads = new Map<string, () => void>();

function removeKeys(prefix: string): void {
  for (const key of Object.keys(localStorage)) if (key.startsWith(prefix)) localStorage.removeItem(key);
}

/** Their HTML goes too, since it may hold what the member has just lost the right to see. */
export const dropSketches = (): void => removeKeys(SKETCHES_KEY);

function dropSketchesOf(key: string): void {
  if ((savedState(SKETCHES_KEY)?.from as string[] | undefined)?.includes(key)) dropSketches();
}

export function saveState(key: string, state: object | undefined): void {
  try {
    const text = state ? JSON.stringify({ version: 1, state }) : null;
    if (text !== localStorage.getItem(key)) dropSketchesOf(key);
    if (text) localStorage.setItem(key, text);
    else localStorage.removeItem(key);
  } catch (error) {
    reportStorageFault(error);
  }
}

/**
 * A zustand store that outlives a restart and follows other tabs. `read` turns whatever was saved, by any
 * release, into today's state; given nothing, it returns the empty state.
 */
export function persisted<State extends object>(
  key: string,
  read: (saved: Record<string, unknown> | undefined) => State,
): UseBoundStore<StoreApi<State>> {
  const store = create<State>(() => read(savedState(key)));
  let reloading = false;
  const reload = (): void => {
    reloading = true;
    store.setState(read(savedState(key)), true);
    reloading = false;
  };
  store.subscribe((state) => reloading || saveState(key, state));
  globalThis.addEventListener?.('storage', (event) => {
    if (event.key !== key) return;
    // The other tab may have saved while this one was sketching.
    dropSketchesOf(key);
    reload();
  });
  reloads.set(key, reload);
  return store;
}

export function forgetMemberState(): void {
  removeKeys(MEMBER_PREFIX);
  for (const [key, reload] of reloads) if (key.startsWith(MEMBER_PREFIX)) reload();
}

/** For the first paint's copy of the stores, which hears nothing of what the app saves. Returns their keys. */
export function reloadStores(): string[] {
  for (const reload of reloads.values()) reload();
  return [...reloads.keys()];
}
