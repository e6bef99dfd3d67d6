import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { useEditor, type Versioned } from '@/data/remote/admin/use-editor';
import { readFields } from '@/domain/core/fields';
import { FOR_WHOM } from '@/domain/core/for-whom';
import type { RecordOf } from '@/domain/core/kinds';
import { picturePath } from '@/domain/core/pictures';
import { checkEvent, EVENT_DETAILS } from '@/domain/events/event';
import { type PictureChoice, withPicture } from '@/features/core/admin/picture-choice';
import { resizePicture } from '@/features/core/resize-picture';
import { confirmOverwrite, ResumedDraft } from '@/ui/admin/editing';
import { Button } from '@/ui/controls/button';
import { Choices, plainOptions } from '@/ui/controls/choices';
import { Switch } from '@/ui/controls/switch';
import { confirm } from '@/ui/feedback/confirm';
import { Progress } from '@/ui/feedback/progress';
import { toast } from '@/ui/feedback/toast';
import { TextArea, TextField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { PictureField } from '@/ui/forms/picture-field';

const BLANK = { ...EVENT_DETAILS, capacity: '', andLater: false };

const SHORTEN = {
  title: 'End the repeats sooner?',
  message: 'The weeks after the new end will be deleted, with their lists of who is coming.',
  confirm: 'Delete those weeks',
};

export function EventForm({ event, restart }: { event?: Versioned<RecordOf<'events'>>; restart(): void }) {
  const navigate = useNavigate();
  const editor = useEditor('events', readFields(BLANK, { ...event, capacity: String(event?.capacity || '') }), event);
  const [picture, setPicture] = useState<PictureChoice>('unchanged');
  const readEvent = (typed: typeof BLANK) =>
    checkEvent({ ...typed, capacity: Number(typed.capacity.replace(/[,\s]/g, '')) }, event?.repeatUntil);
  const form = useForm({
    initial: editor.initial,
    check: (values) => ({ values, problems: readEvent(values).problems }),
    onChange: editor.keep,
    async submit(typed) {
      const { values } = readEvent(typed);
      if (event && values.repeatUntil < event.repeatUntil && !(await confirm(SHORTEN))) return;
      if (!(await editor.save(withPicture(values, picture), () => confirmOverwrite('event')))) return;
      toast.success(event ? 'Event updated' : 'Event posted successfully');
      await navigate({ to: '/admin/manage-events', replace: true });
    },
    onFailure: ({ message }) => toast.error(event ? 'Update failed' : 'Failed to post event', message),
  });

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
      <PictureField
        stored={event && picturePath('events', event, 'small')}
        value={picture}
        resize={resizePicture}
        onChange={setPicture}
      />
      <Choices label="For" options={plainOptions(FOR_WHOM)} {...form.field('forWhom')} />
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <TextField
          label="Places"
          optional
          inputMode="numeric"
          hint="Empty means no limit."
          {...form.field('capacity')}
        />
        <TextField label="Repeat weekly until" optional type="date" {...form.field('repeatUntil')} />
      </div>
      <div>
        <Switch label="Public: a shared link shows its title and picture to anyone" {...form.field('isPublic')} />
        {event && (
          <Switch
            label={event.series ? 'This week is cancelled' : 'This event is cancelled'}
            {...form.field('cancelled')}
          />
        )}
        {event?.series && (
          <Switch
            label="Make these changes to later weeks too, apart from the date and cancelling"
            {...form.field('andLater')}
          />
        )}
      </div>
      <Progress label="Uploading" share={editor.progress} />
      <Button type="submit" busy={form.busy}>
        {event ? 'Save changes' : 'Post event'}
      </Button>
    </Form>
  );
}
