import { useState } from 'react';
import type { EntryOf } from '@/data/outbox/entry';
import { discardWrite, submitWrite } from '@/data/outbox/submit';
import { readFields } from '@/domain/core/fields';
import { DESK_FORM } from '@/domain/register/entry';
import { Button } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { confirm } from '@/ui/feedback/confirm';
import { Dialog, DialogActions } from '@/ui/feedback/dialog';
import { Refused } from '@/ui/feedback/refused';
import { Section } from '@/ui/layout/section';
import { DeskForm } from './desk-form';

type Registration = EntryOf<'person.register'>;

function RefusedPerson({ id, payload, refusal }: Registration) {
  const [correcting, setCorrecting] = useState(false);
  const close = (): void => setCorrecting(false);
  const typed = readFields(DESK_FORM, { ...payload.person, agreed: payload.agreed });
  async function discard(): Promise<void> {
    const message = `“${typed.name}” is not on the register, and their details are only on this phone.`;
    if (await confirm({ title: 'Discard this person?', message, confirm: 'Discard', cancel: 'Keep' }))
      await discardWrite(id);
  }
  const correct = <Button onClick={() => setCorrecting(true)}>Correct</Button>;
  return (
    <>
      <Refused title={typed.name} reason={refusal?.message} remedy={correct} onDiscard={discard} />
      {correcting && (
        <Dialog title="Correct this entry" shape="wide" onClose={close}>
          <DeskForm initial={typed} corrects={{ ...payload, id, problems: refusal?.fields }} autoFocus onSaved={close}>
            <DialogActions onCancel={close}>
              <Button type="submit">Save</Button>
            </DialogActions>
          </DeskForm>
        </Dialog>
      )}
    </>
  );
}

export function RefusedPeople({ refused }: { refused: Registration[] }) {
  const [busy, run] = useAction('They were not all saved again');
  // A whole queue is refused at once if it arrives while its officer is without the duty.
  async function sendAgain(): Promise<void> {
    for (const { id, payload } of refused) await submitWrite('person.register', payload, { replaces: id });
  }
  if (refused.length === 0) return null;
  const again = refused.length > 1 && (
    <Button look="quiet" busy={busy} onClick={() => run(sendAgain)}>
      Send all again
    </Button>
  );
  return (
    <Section title="Not accepted" action={again} className="mt-6">
      <div className="grid grid-cols-1 gap-3">
        {refused.map((write) => (
          <RefusedPerson key={write.id} {...write} />
        ))}
      </div>
    </Section>
  );
}
