import { History } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import { Button } from './button';
import { confirm } from './confirm';
import { Notice } from './notice';

export function confirmOverwrite(what: string): Promise<boolean> {
  return confirm({
    title: `Someone else changed this ${what}`,
    message: 'It was edited after you opened it. Saving now replaces their version with yours.',
    confirm: 'Replace theirs',
    cancel: 'Don’t save',
  });
}

/** Gives a form a way to start again from nothing. */
export function Restartable({ children }: { children(restart: () => void): ReactNode }) {
  const [round, setRound] = useState(0);
  return <Fragment key={round}>{children(() => setRound(round + 1))}</Fragment>;
}

export function ResumedDraft({ editor, restart }: { editor: { resumed: boolean; discard(): void }; restart(): void }) {
  if (!editor.resumed) return null;
  function startAgain(): void {
    editor.discard();
    restart();
  }
  const discard = (
    <Button look="secondary" onClick={startAgain}>
      Start again
    </Button>
  );
  return (
    <Notice icon={History} title="This is what you typed last time" action={discard}>
      New pictures need choosing again.
    </Notice>
  );
}
