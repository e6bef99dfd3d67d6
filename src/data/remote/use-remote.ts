import { useEffect, useState } from 'react';
import { useConnection } from '../sync/status';
import { asFailure, type Failure } from './failure';

export interface Remote<Value> {
  /** The last answer, which stays while a newer one loads. */
  value: Value | undefined;
  failure: Failure | undefined;
  retry(): void;
}

/** Reads from the server, and again whenever `key` or the server's data changes. Nothing is kept on the phone. */
export function useRemote<Value>(key: string, read: () => Promise<Value>): Remote<Value> {
  const [state, setState] = useState<{ value?: Value; failure?: Failure }>({});
  const [tries, setTries] = useState(0);
  const changes = useConnection((connection) => connection.changes);
  // biome-ignore lint/correctness/useExhaustiveDependencies: `key` names everything that `read` depends on
  useEffect(() => {
    let latest = true;
    read().then(
      (value) => latest && setState({ value }),
      (error) => latest && setState(({ value }) => ({ value, failure: asFailure(error) })),
    );
    return () => {
      latest = false;
    };
  }, [key, changes, tries]);
  return { value: state.value, failure: state.failure, retry: () => setTries(tries + 1) };
}
