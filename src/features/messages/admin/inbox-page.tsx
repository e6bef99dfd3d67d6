import { Inbox, Mail, MailOpen, Reply } from 'lucide-react';
import { useState } from 'react';
import { deleteRecord, saveRecord } from '@/data/remote/admin/save-record';
import { useEditor, type Versioned } from '@/data/remote/admin/use-editor';
import { useList } from '@/data/remote/admin/use-list';
import { callAsMember } from '@/data/remote/as-member';
import { useMember } from '@/data/session/session';
import { checked, paragraphs, required } from '@/domain/core/checks';
import type { RecordOf } from '@/domain/core/kinds';
import { LIMITS } from '@/domain/core/limits';
import { can } from '@/domain/core/permissions';
import { picturePath } from '@/domain/core/pictures';
import { useMomentFormat } from '@/features/core/clock';
import { usePrivatePicture } from '@/features/core/use-private-picture';
import { AdminList } from '@/ui/admin/admin-list';
import { DeleteButton } from '@/ui/admin/delete-button';
import { confirmOverwrite } from '@/ui/admin/editing';
import { Button } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { useAction } from '@/ui/controls/use-action';
import { useListAddress } from '@/ui/device/use-list-address';
import { Badge } from '@/ui/feedback/badge';
import { toast } from '@/ui/feedback/toast';
import { TextArea } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { Page } from '@/ui/layout/page';
import { Picture } from '@/ui/media/picture';
import { Exchange } from '../exchange';

type Message = Versioned<RecordOf<'messages'>> & {
  name: string;
  email: string;
  read: boolean;
  expand?: { photo?: RecordOf<'gallery'> };
};

const FILTERS = [
  { value: '', label: 'All' },
  { value: 'unread', label: 'Unread' },
  { value: 'read', label: 'Read' },
];

function ReplyForm({ message, onClose }: { message: Message; onClose(): void }) {
  const editor = useEditor('messages', { adminReply: message.adminReply }, message);
  // A draft may be older than the reply that is shown.
  const [knownReply] = useState(editor.resumed ? '' : message.adminReply);
  /** Only another reply can be lost. Marking the message read or unread changes its version too. */
  async function mayOverwrite(): Promise<boolean> {
    const stored = await callAsMember((pb) => pb.collection('messages').getOne<Message>(message.id));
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

function PhotoInQuestion({ photo }: { photo: RecordOf<'gallery'> }) {
  const mayDelete = can(useMember(), 'gallery.manage');
  return (
    <div className="flex items-center gap-2">
      <Picture
        src={usePrivatePicture(picturePath('gallery', photo, 'small'))}
        alt="The photo in question"
        className="size-24 shrink-0 rounded-xl"
      />
      {mayDelete && (
        <DeleteButton
          label="Delete photo"
          what="photo"
          name={photo.caption || 'This photo'}
          done="Photo deleted"
          failed="Failed to delete the photo"
          onDelete={() => deleteRecord('gallery', photo.id)}
        />
      )}
    </div>
  );
}

function MessageRow({ message }: { message: Message }) {
  const { id, name, email, read, expand } = message;
  const moment = useMomentFormat();
  const [replying, setReplying] = useState(false);
  const [, run] = useAction('Failed to update message status');
  const heading = (
    <>
      <p className="min-w-0 flex-1 basis-[10rem] text-base font-bold text-ink">
        <bdi>{name}</bdi>
      </p>
      {!read && <Badge tone="gold">Unread</Badge>}
      <p className="-mt-1.5 w-full">
        {email} · <span className="inline-block">{moment(message.created)}</span>
      </p>
    </>
  );
  return (
    <article aria-label={`From ${name}`} className="grid grid-cols-1 gap-3 p-4">
      <Exchange {...message} heading={heading} />
      {expand?.photo && <PhotoInQuestion photo={expand.photo} />}
      {replying ? (
        <ReplyForm message={message} onClose={() => setReplying(false)} />
      ) : (
        <div className="-m-2 flex flex-wrap justify-end text-sm">
          <Button look="quiet" icon={Reply} onClick={() => setReplying(true)}>
            {message.adminReply ? 'Edit reply' : 'Reply'}
          </Button>
          <Button
            look="quiet"
            icon={read ? Mail : MailOpen}
            onClick={() => run(() => saveRecord({ collection: 'messages', id, values: { read: !read } }))}
          >
            Mark {read ? 'unread' : 'read'}
          </Button>
          <DeleteButton
            what="message"
            name={`Message from ${name}`}
            done="Message deleted"
            failed="Error deleting message"
            onDelete={() => deleteRecord('messages', id)}
          />
        </div>
      )}
    </article>
  );
}

export default function InboxPage() {
  const { page, filters, setFilter } = useListAddress<'show'>();
  const show = filters.show ?? '';
  const list = useList<Message>({
    collection: 'messages',
    sort: '-created',
    pageSize: 10,
    expand: 'photo',
    where: { read: { read: true, unread: false }[show] },
    page,
  });
  return (
    <Page title="Messages" back={{ to: '/admin', label: 'Admin' }} width="medium">
      <Choices
        hideLabel
        label="Show"
        className="mb-4"
        options={FILTERS}
        value={show}
        onChange={(value) => setFilter('show', value)}
      />
      <AdminList
        label="Messages"
        remote={list}
        failed="Failed to fetch messages"
        empty={{ icon: Inbox, title: 'No messages found.' }}
      >
        {(message) => <MessageRow message={message} />}
      </AdminList>
    </Page>
  );
}
