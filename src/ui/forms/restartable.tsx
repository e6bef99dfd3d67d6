import { Fragment, type ReactNode, useState } from 'react';

/** Gives a form a way to start again from nothing. */
export function Restartable({ children }: { children(restart: () => void): ReactNode }) {
  const [round, setRound] = useState(0);
  return <Fragment key={round}>{children(() => setRound(round + 1))}</Fragment>;
}
