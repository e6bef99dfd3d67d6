import type { ReactNode } from 'react';
import { Button } from '../controls/button';
import { Notice } from './notice';

interface RefusedProps {
  title?: string;
  reason: string | undefined;
  /** A way to put it right. Without one, the member can only take note. */
  remedy?: ReactNode;
  onDiscard(): void;
}

/** Something that the server said no to. It stays until the member has dealt with it. */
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
