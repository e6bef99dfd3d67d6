import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { MEMBER_PREFIX, savedState } from './saved';
import { reportStorageFault } from './storage';

const memberStores: (() => void)[] = [];

export function saveState(key: string, state: object | undefined): void {
  try {
    if (state) localStorage.setItem(key, JSON.stringify({ version: 1, state }));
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
  globalThis.addEventListener?.('storage', (event) => event.key === key && reload());
  if (key.startsWith(MEMBER_PREFIX)) memberStores.push(reload);
  return store;
}

export function forgetMemberState(): void {
  for (const key of Object.keys(localStorage)) if (key.startsWith(MEMBER_PREFIX)) localStorage.removeItem(key);
  for (const reload of memberStores) reload();
}
