import { useEffect, useState } from 'react';
import { useOnline } from '@/data/sync/status';

/** Loads once for each `key`, and again when the network returns, if that failed or gave only a part. */
export function useLoaded<Value>(
  key: string,
  load: () => Promise<Value>,
  isPartial?: (value: Value) => boolean,
): { value: Value | undefined; failed: boolean } {
  const [state, setState] = useState<{ key?: string; value?: Value; failed?: boolean }>({});
  const online = useOnline();
  const [round, setRound] = useState(0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it must run only when the network returns
  useEffect(() => {
    if (online && (state.failed || (state.value && isPartial?.(state.value)))) setRound(round + 1);
  }, [online]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: `key` names everything that `load` depends on
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ key, value }),
      () => wanted && setState({ key, failed: true }),
    );
    return () => {
      wanted = false;
    };
  }, [key, round]);
  return state.key === key
    ? { value: state.value, failed: state.failed === true }
    : { value: undefined, failed: false };
}
