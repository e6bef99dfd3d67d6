// For code that must not wait for the engine, or bring RxDB into its own chunk. A visitor never loads it.
import { accessChanged, useSession } from '../session/session';
import { useConnection } from './status';
import { visitorPulls } from './visitor';

function withEngine(act: (engine: typeof import('./engine')) => void): void {
  // A first visit that loses the network here has no worker yet; the next visit starts the engine.
  import('./engine').then(act, () => undefined);
}

export const sendSoon = (): void => withEngine((engine) => engine.sends.run());

export function pullSoon(): void {
  if (useSession.getState().member) withEngine((engine) => engine.pulls.run());
  else visitorPulls.run();
}

let hadMember = false;

function wake(): void {
  const { member, expired } = useSession.getState();
  hadMember ||= member !== null || expired;
  // After a sign-out too, for it to stop listening.
  if (hadMember) withEngine((engine) => engine.wake());
  if (!member && !document.hidden) visitorPulls.run();
}

export function startData(): void {
  document.addEventListener('visibilitychange', wake);
  addEventListener('online', () => {
    // An expired session makes no request that could say so.
    if (useSession.getState().expired) useConnection.setState({ online: true });
    wake();
  });
  addEventListener('offline', () => useConnection.setState({ online: false }));
  useSession.subscribe((now, before) => accessChanged(now, before) && wake());
  useConnection.subscribe((now, before) => now.online && !before.online && wake());
  wake();
}
