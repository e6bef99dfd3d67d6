import {
  Ban,
  Banknote,
  CalendarX,
  CircleCheckBig,
  CircleX,
  HardDrive,
  History,
  type LucideIcon,
  UserPlus,
} from 'lucide-react';
import { type ReactNode, useEffect, useId, useLayoutEffect, useRef } from 'react';
import type { Judgement, Rejection } from '@/domain/door/door';
import { classes } from '@/ui/classes';
import { signal, type Tone } from './signals';

export type Verdict = Judgement['verdict'] | Rejection | 'walkIn' | 'notSaved';

/** Each has its own word and picture, so that none is told by colour alone. */
const LOOKS: Record<Verdict, [title: string, icon: LucideIcon, tone: Tone]> = {
  welcome: ['Welcome', CircleCheckBig, 'go'],
  alreadyIn: ['Already in', History, 'stop'],
  notPaid: ['Not paid', Banknote, 'wait'],
  noTicket: ['No ticket', UserPlus, 'wait'],
  walkIn: ['Walk-in', UserPlus, 'wait'],
  cancelled: ['Cancelled', Ban, 'stop'],
  anotherEvent: ['Another event', CalendarX, 'stop'],
  notOurs: ['Not ours', CircleX, 'stop'],
  notSaved: ['Not saved', HardDrive, 'stop'],
};

const COLOURS: Record<Tone, string> = {
  go: 'bg-primary text-on-primary',
  wait: 'bg-gold text-deep',
  stop: 'bg-danger text-on-primary',
};

interface AnswerScreenProps {
  verdict: Verdict;
  /** A new value sounds the answer again, as when two people in a row are welcome. */
  turn: unknown;
  name: string;
  detail: string;
  actions: ReactNode;
  onClose(): void;
  /** A form for what happens next. */
  children?: ReactNode;
}

export function AnswerScreen({ verdict, turn, name, detail, actions, onClose, children }: AnswerScreenProps) {
  const [title, Icon, tone] = LOOKS[verdict];
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each turn
  useEffect(() => {
    if (verdict !== 'walkIn') signal(tone);
  }, [turn]);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onClose={onClose}
      className={classes('h-dvh max-h-none w-screen max-w-none', COLOURS[tone])}
    >
      <div className="mx-auto flex min-h-full max-w-md flex-col gap-3 p-4">
        {/* It takes the focus, or a field would open the keyboard. */}
        <div role="alert" tabIndex={-1} className="grid flex-1 content-center justify-items-center gap-1 text-center">
          <Icon className={children ? 'size-12' : 'mb-3 size-36'} strokeWidth={1.75} />
          <h2 id={id} className="text-[48px]/tight font-extrabold tracking-tight">
            {title}
          </h2>
          <p dir="auto" className="text-2xl font-bold wrap-anywhere empty:hidden">
            {name}
          </p>
          <p className="text-lg font-medium empty:hidden">{detail}</p>
        </div>
        {children && <div className="card p-4 text-ink">{children}</div>}
        <div className="flex flex-wrap gap-3 [--focus:currentColor] *:min-h-14 *:flex-auto *:outline-on-deep">
          {actions}
        </div>
      </div>
    </dialog>
  );
}
