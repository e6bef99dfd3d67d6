import { Send } from 'lucide-react';
import { useState } from 'react';
import { submitWrite } from '@/data/outbox/submit';
import { openDraft } from '@/data/store/drafts';
import { readFields } from '@/domain/core/fields';
import { checkMessage } from '@/domain/messages/message';
import { useProfile } from '@/features/core/use-profile';
import { Button } from '@/ui/controls/button';
import { TextArea, TextField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { Restartable } from '@/ui/forms/restartable';

function Fields({ onSent }: { onSent(): void }) {
  const profile = useProfile();
  const [draft] = useState(() => openDraft<{ message: string }>('message'));
  const form = useForm({
    initial: readFields({ message: '' }, draft.saved),
    check: checkMessage,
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
