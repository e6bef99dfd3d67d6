import { Fragment, type ReactNode, useState } from 'react';

/** Gives its children a `restart` that mounts them afresh, which resets a form. */
export function Restartable({ children }: { children(restart: () => void): ReactNode }) {
  const [round, setRound] = useState(0);
  return <Fragment key={round}>{children(() => setRound(round + 1))}</Fragment>;
}
