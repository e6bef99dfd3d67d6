import { useEffect } from 'react';
import { create } from 'zustand';
import { accessChanged, useSession } from '../session/session';
import { useOnline } from '../sync/status';
import { type DutyRoute, fetchAnswer, isOlderThan, type KeptAnswer, readAnswer } from './duty-answers';
import { asFailure, type Failure } from './failure';

interface Shown<Value> extends Partial<KeptAnswer<Value>> {
  /** It is being read from the phone, or fetched. */
  busy: boolean;
  /** Why the last fetch failed. An older answer stays. */
  failure?: Failure | undefined;
}

/** By path, so that all the controls of a screen share one reading of a long answer. */
const useShown = create<Record<string, Shown<unknown>>>(() => ({}));

let session = 0;
useSession.subscribe((now, before) => {
  if (!accessChanged(now, before)) return;
  session++;
  useShown.setState({}, true);
});

async function load(route: DutyRoute, maxAge: number, mayFetch: boolean): Promise<void> {
  const [began, shown] = [session, () => useShown.getState()[route.path]];
  const show = (changes: Partial<Shown<unknown>>): void => {
    if (began === session) useShown.setState({ [route.path]: { busy: true, ...shown(), ...changes } });
  };
  if (!shown()?.at) show({ busy: true, ...(await readAnswer(route)) });
  if (!mayFetch || !isOlderThan(maxAge, shown()?.at ?? 0)) return show({ busy: false });
  show({ busy: true });
  await fetchAnswer(route).then(
    (answer) => show({ ...answer, busy: false, failure: undefined }),
    (error) => show({ busy: false, failure: asFailure(error) }),
  );
}

/** A route's answer from the phone, at once. With a network, one that is older than `maxAge` is fetched again. */
export function useDutyAnswer<Value>(route: DutyRoute, maxAge: number): Shown<Value> & { refresh(): void } {
  const shown = useShown((all) => all[route.path]) as Shown<Value> | undefined;
  const online = useOnline();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the path names the route, and a change of rights empties what is shown
  useEffect(() => void load(route, maxAge, online), [route.path, online, session]);
  return { busy: true, ...shown, refresh: () => void load(route, 0, true) };
}
