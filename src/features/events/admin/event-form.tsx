import { useNavigate } from '@tanstack/react-router';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Save } from '@/data/admin/save-record';
import { useEditor, type Versioned } from '@/data/admin/use-editor';
import { type PicturePair, resizePicture } from '@/data/pictures/resize';
import { checkEvent, EVENT_DETAILS } from '@/domain/event';
import { readFields } from '@/domain/fields';
import type { RecordOf } from '@/domain/kinds';
import { picturePath } from '@/domain/pictures';
import { Button } from '@/ui/button';
import { confirmOverwrite, ResumedDraft } from '@/ui/editing';
import { TextArea, TextField } from '@/ui/field';
import { FilePicker } from '@/ui/file-picker';
import { Form, useForm } from '@/ui/form';
import { Picture } from '@/ui/picture';
import { Progress } from '@/ui/progress';
import { toast } from '@/ui/toast';

type Props = { event?: Versioned<RecordOf<'events'>>; restart(): void };
type PictureChoice = PicturePair | 'unchanged' | 'none';

function withPicture(values: object, picture: PictureChoice): Pick<Save, 'values' | 'files'> {
  if (typeof picture === 'string') return { values: { ...values, ...(picture === 'none' && { image: '' }) } };
  return {
    values: { ...values },
    files: [
      { field: 'image', file: picture.full },
      { field: 'imageSmall', file: picture.small },
    ],
  };
}

export function EventForm({ event, restart }: Props) {
  const navigate = useNavigate();
  const editor = useEditor('events', readFields(EVENT_DETAILS, event), event);
  const [picture, setPicture] = useState<PictureChoice>('unchanged');
  const form = useForm({
    initial: editor.initial,
    check: checkEvent,
    onChange: editor.keep,
    async submit(values) {
      if (!(await editor.save(withPicture(values, picture), () => confirmOverwrite('event')))) return;
      toast.success(event ? 'Event updated' : 'Event posted successfully');
      await navigate({ to: '/admin/manage-events', replace: true });
    },
    onFailure: ({ message }) => toast.error(event ? 'Update failed' : 'Failed to post event', message),
  });
  const stored = picture === 'unchanged' && event ? picturePath('events', event, 'small') : undefined;
  const shown = typeof picture === 'string' ? stored : picture.small;

  return (
    <Form form={form} className="card p-4 sm:p-6">
      <ResumedDraft editor={editor} restart={restart} />
      <TextField label="Title" {...form.field('title')} />
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-3">
        <TextField label="Date" type="date" {...form.field('date')} />
        <TextField label="Time" type="time" {...form.field('time')} />
        <TextField label="Time in words" hint="Such as “after Maghrib”." {...form.field('timeNote')} />
      </div>
      <TextField label="Location" {...form.field('location')} />
      <TextArea label="Description" {...form.field('description')} />
      {shown && <Picture whole src={shown} alt="The event's picture" className="aspect-[2/1] rounded-xl" />}
      <div className="flex flex-wrap items-start gap-2">
        <FilePicker
          label={shown ? 'Change picture' : 'Add a picture'}
          onPick={(file) => resizePicture(file).then(setPicture)}
        />
        {shown && (
          <Button look="quietDanger" icon={Trash2} aria-label="Remove picture" onClick={() => setPicture('none')}>
            Remove
          </Button>
        )}
      </div>
      <Progress label="Uploading" share={editor.progress} />
      <Button type="submit" busy={form.busy} className="mt-2">
        {event ? 'Save changes' : 'Post event'}
      </Button>
    </Form>
  );
}
