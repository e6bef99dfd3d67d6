import { useEffect, useState } from 'react';
import { asFailure, Failure } from '../remote/failure';
import { useOnline } from '../sync/status';

export interface Fetching {
  /** Why history that a screen wants could not be fetched. */
  failure: Failure | undefined;
  retry(): void;
}

/** Fetches history into the store, once for each `key`, and again when the network returns. An empty key wants nothing. */
export function useFetch(
  key: string,
  fetch: (history: typeof import('../sync/history')) => Promise<void>,
): Fetching & { loading: boolean } {
  const [tries, setTries] = useState(0);
  const [ended, setEnded] = useState<{ failure?: Failure }>();
  const online = useOnline();
  // biome-ignore lint/correctness/useExhaustiveDependencies: `key` names everything that `fetch` depends on
  useEffect(() => {
    if (!key) return;
    let latest = true;
    import('../sync/history').then(fetch).then(
      () => latest && setEnded({}),
      (error) => latest && setEnded({ failure: asFailure(error) }),
    );
    return () => {
      latest = false;
      setEnded(undefined);
    };
  }, [key, online, tries]);

  // A silent line takes many seconds to fail, and we know already that it is down.
  const outcome = key ? (ended ?? (online || tries > 0 ? undefined : { failure: new Failure(0) })) : {};
  return { loading: !outcome, failure: outcome?.failure, retry: () => setTries(tries + 1) };
}
