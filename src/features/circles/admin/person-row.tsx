import { Check, CloudUpload, Phone, UserMinus, X } from 'lucide-react';
import { discardWrite, submitWrite } from '@/data/outbox/submit';
import { useOverlay } from '@/data/outbox/use-overlay';
import type { CirclePerson } from '@/domain/circles/circle';
import { callLink, formatPhone } from '@/domain/core/phone';
import type { Writes } from '@/domain/core/writes';
import { AdminRow } from '@/ui/admin/admin-row';
import { Button, ButtonAnchor } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { Badge } from '@/ui/feedback/badge';
import { confirm } from '@/ui/feedback/confirm';
import { Refused } from '@/ui/feedback/refused';

type Decision = Writes['circle.decide']['payload']['state'];

export function PersonRow({ circle, person, asks }: { circle: string; person: CirclePerson; asks: boolean }) {
  const { id, name, phone, note } = person;
  const [, run] = useAction('Your decision was not saved');
  const { items, refused } = useOverlay([{ unsent: false }], {
    edits: {
      'circle.decide': (now, { payload, state }) => ({
        unsent: now.unsent || (payload.member === id && state === 'waiting'),
      }),
    },
  });

  async function decide(state: Decision): Promise<void> {
    const message = `${name} is told. What is kept to the circle leaves their phone, and they lose their places at its events.`;
    if (state === 'removed' && !(await confirm({ title: 'Remove them from the circle?', message, confirm: 'Remove' })))
      return;
    // The next request moves up into this one's place, where a stray tap would let a stranger in.
    const sees = `${name}${phone && `, ${formatPhone(phone)},`} will see everything that is kept to the circle.`;
    const question = { title: `Let ${name} in?`, message: sees, confirm: 'Approve', look: 'primary' } as const;
    if (state === 'approved' && !(await confirm(question))) return;
    await submitWrite('circle.decide', { circle, member: id, state });
  }

  const decisions = asks ? (
    <>
      <Button look="quietDanger" icon={X} aria-label={`Decline ${name}`} onClick={() => run(() => decide('declined'))}>
        Decline
      </Button>
      <Button look="quiet" icon={Check} aria-label={`Approve ${name}`} onClick={() => run(() => decide('approved'))}>
        Approve
      </Button>
    </>
  ) : (
    <Button
      look="quietDanger"
      icon={UserMinus}
      aria-label={`Remove ${name}`}
      onClick={() => run(() => decide('removed'))}
    >
      Remove
    </Button>
  );
  const unsent = items[0]?.unsent;
  return (
    <>
      <AdminRow
        title={name}
        badges={unsent && <Badge icon={CloudUpload}>Decision saved on this phone</Badge>}
        detail={
          <>
            {formatPhone(phone) || 'No phone number'}
            {note && (
              <span dir="auto" className="mt-1 block text-base text-ink">
                {note}
              </span>
            )}
          </>
        }
        actions={
          <>
            {phone && (
              <ButtonAnchor look="quiet" icon={Phone} href={callLink(phone)} aria-label={`Call ${name}`}>
                Call
              </ButtonAnchor>
            )}
            {!unsent && decisions}
          </>
        }
      />
      {refused
        .filter(({ payload }) => payload.member === id)
        .map((write) => (
          <Refused
            key={write.id}
            title="Not accepted"
            reason={write.refusal?.message}
            onDiscard={() => discardWrite(write.id)}
          />
        ))}
    </>
  );
}
