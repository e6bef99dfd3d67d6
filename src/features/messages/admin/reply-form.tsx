import { useState } from 'react';
import { paragraphs, required } from '@/domain/core/checks';
import { LIMITS } from '@/domain/core/limits';
import { EditForm, useEditForm } from '@/features/core/admin/edit/edit-form';
import { useHoldRow } from '@/ui/admin/held-rows';
import { Button } from '@/ui/controls/button';
import { TextArea } from '@/ui/forms/field';
import type { Message } from './message';

export function ReplyForm({ message, onClose }: { message: Message; onClose(): void }) {
  useHoldRow(message.id, true);
  const [before] = useState(message.adminReply);
  const form = useEditForm({
    collection: 'messages',
    record: message,
    toForm: (stored) => ({ adminReply: stored?.adminReply ?? '' }),
    // With `toLead`, the draft leaves the phone when the lead steps down.
    toRecord: ({ adminReply }) => ({ adminReply: paragraphs(adminReply), toLead: message.toLead }),
    words: { adminReply: 'The reply' },
    problems: ({ adminReply }) => ({ adminReply: required('The reply', paragraphs(adminReply), LIMITS.text) }),
    saved: ({ adminReply }) => [
      paragraphs(adminReply) === before ? 'You changed nothing, so nothing was sent' : 'Reply sent',
    ],
    onDone: onClose,
    failed: 'Failed to send reply',
  });
  function cancel(): void {
    form.discard();
    onClose();
  }
  return (
    <EditForm form={form} className="gap-2!">
      <TextArea label="Your reply" rows={4} autoFocus {...form.field('adminReply')} />
      <div className="flex justify-end gap-2">
        <Button look="secondary" onClick={cancel}>
          Cancel
        </Button>
        <Button type="submit" busy={form.busy}>
          Send reply
        </Button>
      </div>
    </EditForm>
  );
}
