import { Mail, MailOpen, Reply } from 'lucide-react';
import { useState } from 'react';
import { deleteRecord, saveRecord } from '@/data/remote/admin/save-record';
import { useMember } from '@/data/session/session';
import type { RecordOf } from '@/domain/core/kinds';
import { can } from '@/domain/core/permissions';
import { picturePath } from '@/domain/core/pictures';
import { useMomentFormat } from '@/features/core/clock';
import { usePrivatePicture } from '@/features/core/use-private-picture';
import { DeleteButton } from '@/ui/admin/delete-button';
import { Button } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { Badge } from '@/ui/feedback/badge';
import { Picture } from '@/ui/media/picture';
import { Exchange } from '../exchange';
import type { Message } from './message';
import { ReplyForm } from './reply-form';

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
          warning="It leaves the gallery and members’ phones. The message stays."
          done="Photo deleted"
          failed="Failed to delete the photo"
          onDelete={() => deleteRecord('gallery', photo.id)}
        />
      )}
    </div>
  );
}

export function MessageRow({ message }: { message: Message }) {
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
            warning={
              message.adminReply
                ? 'The reply goes too, and the sender loses both.'
                : 'It has had no reply, and the sender is not told.'
            }
            done="Message deleted"
            failed="Error deleting message"
            onDelete={() => deleteRecord('messages', id)}
          />
        </div>
      )}
    </article>
  );
}
