import { type ReactNode, useEffect, useId, useRef } from 'react';
import { classes } from '../classes';
import { Button } from '../controls/button';

const SHAPES = {
  box: 'm-auto w-[calc(100%-32px)] max-w-md rounded-3xl',
  screen: 'h-dvh max-h-none w-screen max-w-none border-0! bg-[#06100d]! text-on-deep! [--focus:var(--color-gold)]',
  wide: 'm-auto w-[calc(100%-16px)] max-w-2xl scroll-pb-20 rounded-3xl',
  /** By the thumb on a phone, leaving the top of the page in sight. */
  sheet: 'mx-auto mt-auto w-full max-w-md rounded-t-3xl sm:mb-auto sm:rounded-3xl',
  drawer: 'ml-auto h-dvh max-h-none w-xs max-w-[88vw] rounded-l-3xl',
};

interface DialogProps {
  title: string;
  shape?: keyof typeof SHAPES;
  /** Beside the title. */
  action?: ReactNode;
  onClose(): void;
  children: ReactNode;
}

/** Open while it is rendered. The browser's own dialog traps focus, and closes on Escape and on Android's Back. */
export function Dialog({ title, shape = 'box', action, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => opener?.focus({ preventScroll: true });
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a tap on the backdrop; the keyboard has Escape
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
      className={classes(
        'animate-arrive border border-line bg-surface text-ink shadow-raised backdrop:bg-[rgb(4_16_12/0.6)]',
        SHAPES[shape],
      )}
    >
      <div
        className={classes('min-h-full', shape === 'box' ? 'p-6' : 'p-4', shape === 'screen' && 'flex h-full flex-col')}
      >
        <div className="mb-2 flex items-center justify-between gap-3">
          <h2 id={id} dir="auto" className="min-w-0 text-xl font-bold tracking-tight">
            {title}
          </h2>
          {action}
        </div>
        {children}
      </div>
    </dialog>
  );
}

/** With `onCancel`, the row begins with a Cancel button. */
export function DialogActions({ onCancel, children }: { onCancel?(): void; children?: ReactNode }) {
  return (
    <div className="mt-6 flex flex-wrap justify-end gap-3">
      {onCancel && (
        <Button look="secondary" onClick={onCancel}>
          Cancel
        </Button>
      )}
      {children}
    </div>
  );
}
