import { History } from 'lucide-react';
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

export function ResumedDraft({ onDiscard }: { onDiscard(): void }) {
  const discard = (
    <Button look="secondary" onClick={onDiscard}>
      Start again
    </Button>
  );
  return (
    <Notice icon={History} title="This is what you typed last time" action={discard}>
      It has not been saved yet. New pictures need choosing again.
    </Notice>
  );
}
