import { Undo2 } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { classes } from '@/ui/classes';
import { IconButton } from '@/ui/controls/button';

interface CounterProps {
  /** What is counted, for a screen reader. */
  name: string;
  /** How full it is, from 0 to 1. */
  share: number;
  done?: boolean;
  className: string;
  onCount(): void;
  /** The count, in words. */
  children: ReactNode;
}

/** A firmer buzz at the end, so that one can count without looking. */
export const buzz = (atEnd: boolean): unknown => navigator.vibrate?.(atEnd ? 120 : 10);

/** The count lies over the button and not in it: `guardDoubleTaps` drops a quick tap on a control whose words changed. */
export function Counter({ name, share, done, className, onCount, children }: CounterProps) {
  const id = useId();
  return (
    <div className={classes('grid min-w-0 flex-1 select-none *:[grid-area:1/1]', className)}>
      <button
        type="button"
        aria-label={`Count ${name}`}
        aria-describedby={id}
        aria-disabled={done}
        className={classes(
          'flex touch-manipulation items-end overflow-hidden rounded-2xl',
          done ? 'border border-line' : 'bg-deep active:opacity-90',
        )}
        onClick={done ? undefined : onCount}
      >
        {!done && <span className="h-2 bg-gold" style={{ width: `${share * 100}%` }} />}
      </button>
      <output
        id={id}
        className={classes(
          'pointer-events-none relative flex flex-col items-center justify-center p-3 text-center tabular-nums',
          done ? 'text-primary' : 'text-on-deep',
        )}
      >
        {children}
      </output>
    </div>
  );
}

export function Undo({ name, count, onUndo }: { name: string; count: number; onUndo(): void }) {
  return (
    <IconButton
      look="secondary"
      icon={Undo2}
      label={`Undo one of ${name}`}
      className="w-14 touch-manipulation"
      disabled={count === 0}
      onClick={onUndo}
    />
  );
}
