import { Send } from 'lucide-react';
import { useState } from 'react';
import { submitWrite } from '@/data/outbox/submit';
import { openDraft } from '@/data/store/drafts';
import { checked } from '@/domain/core/checks';
import { readFields } from '@/domain/core/fields';
import { SISTERS } from '@/domain/core/groups';
import { checkMessage } from '@/domain/messages/message';
import { useLeads } from '@/features/core/use-leads';
import { useProfile } from '@/features/core/use-profile';
import { Button } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { TextArea, TextField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { Restartable } from '@/ui/forms/restartable';

const BLANK = { message: '', toLead: '' };

function Fields({ onSent }: { onSent(): void }) {
  const profile = useProfile();
  const lead = useLeads()?.find(({ circle }) => circle === SISTERS);
  const [draft] = useState(() => openDraft<typeof BLANK>('message'));
  const form = useForm({
    initial: readFields(BLANK, draft.saved),
    check({ message, toLead }) {
      const { values, problems } = checkMessage({ message });
      // A draft for a lead must never go to someone else unasked.
      const gone = toLead && toLead !== lead?.id ? 'That lead has stepped down. Choose who gets this.' : undefined;
      return checked({ ...values, toLead }, { ...problems, toLead: gone });
    },
    onChange: draft.save,
    async submit(values) {
      await submitWrite('message.send', values);
      draft.clear();
      onSent();
    },
    failed: 'Failed to send message.',
  });
  return (
    <Form form={form} className="card p-4 sm:p-6">
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <TextField label="Name" readOnly value={profile?.name ?? ''} />
        <TextField label="Email" readOnly value={profile?.email ?? ''} />
      </div>
      {(lead || form.values.toLead) && (
        <Choices
          label="To"
          options={[
            { value: '', label: 'The committee' },
            ...(lead ? [{ value: lead.id, label: 'The sisters’ lead' }] : []),
          ]}
          hint={
            form.values.toLead && lead ? `Only ${lead.name} reads it.` : 'The officers who answer messages read it.'
          }
          {...form.field('toLead')}
        />
      )}
      <TextArea label="Message" {...form.field('message')} />
      <Button type="submit" icon={Send} busy={form.busy}>
        Send message
      </Button>
    </Form>
  );
}

export function ContactForm() {
  return <Restartable>{(restart) => <Fields onSent={restart} />}</Restartable>;
}
