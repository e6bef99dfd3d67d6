import { Check, CloudUpload, Hourglass, Users } from 'lucide-react';
import { useState } from 'react';
import { discardWrite, submitWrite } from '@/data/outbox/submit';
import type { RecordOf } from '@/domain/core/kinds';
import { formatMoney } from '@/domain/core/money';
import { costOf, describeGuests, describeTurnout, FULL, placesLeft, whyClosed } from '@/domain/events/places';
import { Button } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { useAction } from '@/ui/controls/use-action';
import { confirm } from '@/ui/feedback/confirm';
import { Notice } from '@/ui/feedback/notice';
import { Refused } from '@/ui/feedback/refused';
import { Detail } from '@/ui/layout/detail';
import { usePaid } from './use-paid';
import { useRsvp } from './use-rsvp';
import { useWallClock } from './use-wall-clock';

type Props = { event: RecordOf<'events'> };
type Reply = ReturnType<typeof useRsvp>;

/** A component of its own, so that a refused reply can be shown even after its event is deleted. */
export function RefusedReply({ event }: { event: string }) {
  const { refused, coming } = useRsvp(event);
  if (!refused) return null;
  const outcome = coming ? 'Your guests were not changed' : 'You are not on the list';
  return (
    <Refused
      title={refused.payload.coming ? outcome : 'You are still on the list'}
      reason={refused.refusal?.message}
      onDiscard={() => discardWrite(refused.id)}
    />
  );
}

function Standing({ reply: { waits, position, guests, place } }: { reply: Reply }) {
  const party = guests > 0 ? `With ${describeGuests(guests)}. ` : '';
  if (waits) {
    return (
      <Notice
        tone="warning"
        icon={Hourglass}
        title={`You are ${position ? `number ${position} ` : ''}on the waiting list`}
      >
        {party}When your turn comes, the place is yours and we tell you.
      </Notice>
    );
  }
  return (
    <Notice icon={Check} title="You are on the list">
      {party + (place?.waited ? 'A place came free, and it is yours. If you cannot come, please say so.' : '')}
    </Notice>
  );
}

/** The most guests that are worth offering. */
function mostGuests({ guests, capacity, waitingList }: Props['event'], reply: Reply): number {
  const free = placesLeft(capacity, reply.others);
  const room = reply.waits || (waitingList && capacity > 0 && !reply.place) ? capacity || guests + 1 : free;
  return Math.max(Math.min(guests, room - 1), reply.coming ? reply.guests : 0);
}

function Answer({ event, reply }: Props & { reply: Reply }) {
  const { coming, waits, place, others, refused } = reply;
  const [busy, run] = useAction('Your reply could not be saved');
  const [chosen, setChosen] = useState<number>();
  const { paid, claimed } = usePaid(event.id);
  const most = mostGuests(event, reply);
  const guests = Math.min(chosen ?? reply.guests, most);
  const mustWait = !coming && guests >= placesLeft(event.capacity, others);
  if (mustWait && !event.waitingList) return <p className="font-semibold">{FULL}</p>;

  async function send(isComing: boolean): Promise<void> {
    const payload = { event: event.id, coming: isComing, ...(isComing && { guests, wait: true }) };
    await submitWrite('event.reply', payload, { replaces: refused?.id });
    setChosen(undefined);
  }
  async function withdraw(): Promise<void> {
    const message = [
      others.waiting > 0 && (waits ? 'You lose your turn.' : 'It goes to the waiting list at once.'),
      paid + claimed > 0 && 'What you paid stays in your name: ask the treasurer for it back.',
    ]
      .filter(Boolean)
      .join(' ');
    const title = waits ? 'Leave the waiting list?' : 'Give up your place?';
    if (!message || (await confirm({ title, message, confirm: waits ? 'Leave it' : 'Give it up' }))) await send(false);
  }
  const options = Array.from({ length: most + 1 }, (_, count) => ({ value: `${count}`, label: `${count || 'None'}` }));
  const isChanging = coming && guests !== reply.guests;
  return (
    <>
      {most > 0 && (
        <Choices
          label="Your guests"
          options={options}
          value={`${guests}`}
          onChange={(count) => setChosen(Number(count))}
        />
      )}
      {event.price > 0 && (!place || isChanging) && (
        <p className="text-sm text-muted">
          {formatMoney(costOf(event.price, guests))} in all. You pay once you have a place.
        </p>
      )}
      {mustWait && <p className="font-semibold">{guests > 0 ? 'There is no room for all of you yet.' : FULL}</p>}
      {isChanging && (
        <Button busy={busy} onClick={() => run(() => send(true))}>
          {guests > 0 ? `Bring ${describeGuests(guests)}` : 'Come alone'}
        </Button>
      )}
      <Button
        look={coming ? 'secondary' : 'primary'}
        busy={busy}
        onClick={() => run(coming ? withdraw : () => send(true))}
      >
        {waits ? 'Leave the waiting list' : coming ? 'I can’t come' : mustWait ? 'Join the waiting list' : 'I’m coming'}
      </Button>
    </>
  );
}

export function Rsvp({ event }: Props) {
  const reply = useRsvp(event.id);
  const closed = whyClosed(event, useWallClock());
  return (
    <section aria-label="Your reply" className="card grid grid-cols-1 gap-3 p-4 sm:p-5">
      {!event.cancelled && (
        <Detail icon={Users} label="Turnout">
          {describeTurnout(reply.turnout, event.capacity)}
        </Detail>
      )}
      {reply.unsent && !event.cancelled && (
        <Notice tone="warning" icon={CloudUpload} title="Your reply is saved on this phone">
          {reply.coming && event.capacity > 0
            ? 'Your place is not certain until it has been sent.'
            : `It goes when you are online${reply.coming ? ', and your ticket comes back' : ''}.`}
        </Notice>
      )}
      {reply.coming && !reply.unsent && !closed && <Standing reply={reply} />}
      {closed ? <p className="font-semibold">{closed}</p> : <Answer key={event.id} event={event} reply={reply} />}
    </section>
  );
}
