import { useEffect, useEffectEvent, useState } from 'react';
import { counted } from '@/domain/core/counted';
import { formatMoney } from '@/domain/core/money';
import { ADMITTED, type Admitted, MOST_GUESTS_AT_ONCE } from '@/domain/door/admission';
import { type Arrival, admissionOf, type Door, type Judgement, judge } from '@/domain/door/door';
import { formatCode } from '@/domain/events/ticket';
import { Button } from '@/ui/controls/button';
import { Notice } from '@/ui/feedback/notice';
import { UndoButton } from '../undo-button';
import { describeParty, useTimeFormat } from '../words';
import { AdmitForm, type Party } from './admit-form';
import { AnswerScreen, type Verdict } from './answer-screen';

const WELCOME_LASTS = 3000;

/** One person's turn at the door. */
export interface Turn {
  verdict: Verdict;
  arrival?: Arrival | undefined;
  /** What has been typed of a walk-in's name. */
  name?: string;
  /** What this turn did. */
  done?: Admitted & { id: string };
  /** The doorkeeper has said who goes in, so there is nothing more to ask. */
  settled?: boolean;
  /** A cancelled ticket's holder is being let in as a walk-in. */
  anyway?: boolean;
}

/** Whether the doorkeeper has something to fill in, which the next code in view must not sweep away. */
export function asksMore({ verdict, settled, anyway }: Turn, now: Judgement | undefined): boolean {
  if (verdict === 'walkIn' || anyway) return true;
  if (!now || settled || verdict === 'cancelled' || verdict === 'notSaved') return false;
  return ['notPaid', 'noTicket'].includes(verdict) || now.guestsLeft > 0 || now.due > 0;
}

const REASONS: Partial<Record<Verdict, string>> = {
  cancelled: 'This place was given up or removed.',
  noTicket: 'On the register, with no place at this event.',
  anotherEvent: 'This ticket is not for this event, or this week of it.',
  notOurs: 'This is not a ticket that we issued.',
  notSaved: 'This phone could not save it. Free some space, and write it down meanwhile.',
};

/** So that nobody is asked for money that they have sent already. */
function PaidElsewhere({ due, claimed, credit }: Judgement) {
  if (credit > 0) return <Notice className="mb-3" title={`They have paid ${formatMoney(credit)} already`} />;
  if (claimed === 0 || due === 0) return null;
  return (
    <Notice tone="warning" className="mb-3" title={`They say they sent ${formatMoney(claimed)}`}>
      Ask for the mobile money message before you take cash.
    </Notice>
  );
}

interface AnswerProps {
  door: Door;
  turn: Turn;
  onAdmit(admitted: Admitted): void;
  onUndo(id: string): Promise<void>;
  onChange(turn: Turn | undefined): void;
}

export function Answer({ door, turn, onAdmit, onUndo, onChange }: AnswerProps) {
  const { verdict, arrival, done } = turn;
  const now = arrival && judge(door, arrival);
  const formatTime = useTimeFormat();
  const asks = asksMore(turn, now);
  const close = (): void => onChange(undefined);
  const [heldOpen, setHeldOpen] = useState<Turn>();
  const closeLater = useEffectEvent(close);
  useEffect(() => {
    const timer = turn.verdict === 'welcome' && !asks && heldOpen !== turn && setTimeout(closeLater, WELCOME_LASTS);
    return () => clearTimeout(timer || undefined);
  }, [turn, asks, heldOpen]);

  const name = now ? now.name || formatCode(now.code) : (done?.name ?? '');
  const entered = verdict === 'alreadyIn' ? now?.entered : undefined;
  const isOwn = entered?.keeper === door.keeper;
  const facts = [
    verdict === 'cancelled' && door.list.event.cancelled ? 'This event is cancelled.' : REASONS[verdict],
    verdict === 'alreadyIn' &&
      (entered ? `At ${formatTime(entered.at)}, at ${isOwn ? 'this' : 'another'} door` : 'Ticked by an organiser'),
    done && describeParty(done),
    now && now.due > 0 && `${formatMoney(now.due)} to pay`,
    verdict !== 'notPaid' && now && now.guestsLeft > 0 && `${counted(now.guestsLeft, 'guest')} to come`,
  ];
  const undoable = done ?? (isOwn ? entered : undefined);
  const admit = (party: Party): void =>
    onAdmit(now ? admissionOf(now, party) : { ...ADMITTED, ...party, walkIn: true });
  /** The guests have their host's ticket, and the scan let the host in. */
  async function withoutHost(id: string): Promise<void> {
    await onUndo(id);
    onChange({ verdict, arrival });
  }

  const actions = (
    <>
      {undoable && (
        <div className="grid" onPointerDown={() => setHeldOpen(turn)}>
          <UndoButton name={name || 'a walk-in'} cash={undoable.cash} onUndo={() => onUndo(undoable.id).then(close)} />
        </div>
      )}
      {verdict === 'cancelled' && !turn.anyway && (
        <Button look="secondary" onClick={() => onChange({ ...turn, anyway: true })}>
          Let in anyway
        </Button>
      )}
      <Button look="secondary" onClick={close}>
        {asks && !done ? 'Close' : 'Next'}
      </Button>
    </>
  );
  return (
    <AnswerScreen {...{ verdict, turn, name, actions }} detail={facts.filter(Boolean).join(' · ')} onClose={close}>
      {asks && (
        <>
          {now && <PaidElsewhere {...now} />}
          {now?.hasTicket ? (
            <AdmitForm
              key={`${now.code} ${verdict}`}
              holder={verdict === 'notPaid' || verdict === 'cancelled'}
              guests={{ most: Math.min(now.guestsLeft, MOST_GUESTS_AT_ONCE), onTicket: true }}
              costOf={() => now.due}
              onAdmit={admit}
            />
          ) : (
            <AdmitForm
              {...(!now && { name: turn.name ?? '' })}
              holder
              guests={{ most: MOST_GUESTS_AT_ONCE, onTicket: false }}
              costOf={(people) => Math.max(0, people * door.list.event.price - (now?.credit ?? 0))}
              onAdmit={admit}
            />
          )}
          {done && (
            <Button look="quiet" className="mt-2 w-full" onClick={() => withoutHost(done.id)}>
              Only guests: the holder is not here
            </Button>
          )}
        </>
      )}
    </AnswerScreen>
  );
}
