import { Check, CloudUpload, Users } from 'lucide-react';
import { discardWrite, submitWrite } from '@/data/outbox/submit';
import type { RecordOf } from '@/domain/core/kinds';
import { describeTurnout, whyClosed } from '@/domain/events/event';
import { useToday } from '@/features/core/clock';
import { Button } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { Notice } from '@/ui/feedback/notice';
import { Refused } from '@/ui/feedback/refused';
import { Detail } from '@/ui/layout/detail';
import { useRsvp } from './use-rsvp';

/** A component of its own, so that a refused reply can be shown even after its event is deleted. */
export function RefusedReply({ event }: { event: string }) {
  const { refused } = useRsvp(event);
  if (!refused) return null;
  return (
    <Refused
      title={refused.payload.coming ? 'You are not on the list' : 'You are still on the list'}
      reason={refused.refusal?.message}
      onDiscard={() => discardWrite(refused.id)}
    />
  );
}

export function Rsvp({ event }: { event: RecordOf<'events'> }) {
  const today = useToday();
  const { coming, waiting, going, others, refused } = useRsvp(event.id);
  const [busy, run] = useAction('Your reply could not be saved');
  const closed = whyClosed(event, others, today);
  const reply = () =>
    run(() => submitWrite('event.reply', { event: event.id, coming: !coming }, { replaces: refused?.id }));
  const over = event.cancelled || event.date < today;
  return (
    <section aria-label="Your reply" className="card grid grid-cols-1 gap-3 p-4 sm:p-5">
      {!event.cancelled && (
        <Detail icon={Users} label="Turnout">
          {describeTurnout(going, event.capacity)}
        </Detail>
      )}
      {waiting && !event.cancelled && (
        <Notice tone="warning" icon={CloudUpload} title="Your reply is saved on this phone">
          {coming && event.capacity > 0
            ? 'Your place is not certain until it has been sent.'
            : 'It goes when you are online.'}
        </Notice>
      )}
      {coming && !waiting && !over && <Notice icon={Check} title="You are on the list" />}
      {(over || (closed && !coming)) && <p className="font-semibold">{closed}</p>}
      {!over && (coming || !closed) && (
        <Button look={coming ? 'secondary' : 'primary'} busy={busy} onClick={reply}>
          {coming ? 'I can’t come' : 'I’m coming'}
        </Button>
      )}
    </section>
  );
}
