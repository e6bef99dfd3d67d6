import type { ReactNode } from 'react';
import { Button } from '../controls/button';
import { Notice } from './notice';

interface RefusedProps {
  title?: string;
  reason: string | undefined;
  /** A control that corrects the write. Without one, the member can only dismiss the notice. */
  remedy?: ReactNode;
  onDiscard(): void;
}

/** The notice for a write that the server refused. It stays until the member corrects or dismisses it. */
export function Refused({ title, reason, remedy, onDiscard }: RefusedProps) {
  const ways = (
    <>
      {remedy}
      <Button look="secondary" onClick={onDiscard}>
        {remedy ? 'Discard' : 'OK'}
      </Button>
    </>
  );
  return (
    <Notice tone="danger" title={title} action={ways}>
      {reason}
    </Notice>
  );
}
