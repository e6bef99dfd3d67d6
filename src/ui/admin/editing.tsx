import { History } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../controls/button';
import { Notice } from '../feedback/notice';
import { RemoteView } from '../feedback/remote-view';
import { Restartable } from '../forms/restartable';

interface EditingProps<Item> extends Omit<ComponentProps<typeof RemoteView<Item>>, 'children'> {
  /** `new` for a record that does not exist yet. */
  id: string;
  children(record: Item | undefined, restart: () => void): ReactNode;
}

/** A form, once its record has come from the server. */
export function Editing<Item>({ id, children, ...view }: EditingProps<Item>) {
  const form = (record?: Item) => <Restartable key={id}>{(restart) => children(record, restart)}</Restartable>;
  return id === 'new' ? form() : <RemoteView {...view}>{form}</RemoteView>;
}

export function ResumedDraft({
  editor,
  restart,
}: {
  editor: { resumed: boolean; keepsFiles?: boolean; discard(): void };
  restart(): void;
}) {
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
      {!editor.keepsFiles && 'New files need choosing again.'}
    </Notice>
  );
}
