import { useState } from 'react';
import { useEditor } from '@/data/remote/admin/use-editor';
import { sdk } from '@/data/remote/sdk';
import { memberToken } from '@/data/session/credentials';
import { checked, paragraphs, required } from '@/domain/core/checks';
import { LIMITS } from '@/domain/core/limits';
import { confirmOverwrite } from '@/ui/admin/editing';
import { Button } from '@/ui/controls/button';
import { toast } from '@/ui/feedback/toast';
import { TextArea } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import type { Message } from './message';

export function ReplyForm({ message, onClose }: { message: Message; onClose(): void }) {
  const editor = useEditor('messages', { adminReply: message.adminReply }, message);
  // A draft may be older than the reply that is shown.
  const [knownReply] = useState(editor.resumed ? '' : message.adminReply);
  /** Only another reply can be lost. Marking the message read or unread changes its version too. */
  async function mayOverwrite(): Promise<boolean> {
    const stored = await sdk({ token: memberToken }).collection('messages').getOne<Message>(message.id);
    return stored.adminReply === knownReply || confirmOverwrite('message');
  }
  const form = useForm({
    initial: editor.initial,
    check: (values) =>
      checked(values, { adminReply: required('The reply', paragraphs(values.adminReply), LIMITS.text) }),
    onChange: editor.keep,
    async submit(values) {
      if (!(await editor.save({ values }, mayOverwrite))) return;
      toast.success('Reply sent');
      onClose();
    },
    onFailure: (error) => toast.error('Failed to send reply', error.message),
  });
  function cancel(): void {
    editor.discard();
    onClose();
  }
  return (
    <Form form={form} className="gap-2!">
      <TextArea label="Your reply" rows={4} autoFocus {...form.field('adminReply')} />
      <div className="flex justify-end gap-2">
        <Button look="secondary" onClick={cancel}>
          Cancel
        </Button>
        <Button type="submit" busy={form.busy}>
          Send reply
        </Button>
      </div>
    </Form>
  );
}
