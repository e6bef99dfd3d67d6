import { useEffect, useSyncExternalStore } from 'react';

function watch(changed: () => void): () => void {
  document.addEventListener('visibilitychange', changed);
  return () => document.removeEventListener('visibilitychange', changed);
}

export const useVisible = (): boolean => useSyncExternalStore(watch, () => !document.hidden);

/** The browser ends the lock whenever the app is hidden. A phone that is saving its battery may refuse it. */
export function useStayAwake(wanted = true): void {
  const visible = useVisible() && wanted;
  useEffect(() => {
    const lock = visible ? navigator.wakeLock?.request('screen').catch(() => undefined) : undefined;
    return () => void lock?.then((held) => held?.release());
  }, [visible]);
}
