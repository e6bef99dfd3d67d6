import { create } from 'zustand';

export type StorageFault = 'full' | 'cleared' | 'unavailable';

export const useStorageFault = create<{ fault?: StorageFault }>(() => ({}));

function isQuotaError(error: unknown, depth = 0): boolean {
  if (typeof error !== 'object' || error === null || depth > 4) return false;
  const { name, message } = error as Error;
  // Dexie and RxDB each wrap the browser's error in their own.
  return /quota/i.test(`${name} ${message}`) || Object.values(error).some((inner) => isQuotaError(inner, depth + 1));
}

export function reportStorageFault(error: unknown): void {
  useStorageFault.setState({ fault: isQuotaError(error) ? 'full' : 'unavailable' });
}

/** Asks the browser not to erase our data when the phone runs low. It may say no; installing makes a yes likelier. */
export function requestPersistentStorage(): void {
  void navigator.storage?.persist?.().catch(() => false);
}

/** For a download that the member asked to keep: either the phone is full, or it did not all arrive. */
export function explainSaveFailure(error: unknown): Error {
  const full = 'This phone’s storage is full. Free some space and try again.';
  return new Error(
    isQuotaError(error) ? full : 'The download was interrupted. Try again when the connection is better.',
  );
}
