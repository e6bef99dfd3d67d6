import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import type { Versioned } from '@/data/remote/admin/save-edit';
import { formatDay } from '@/domain/core/calendar';
import { readFields } from '@/domain/core/fields';
import { FOR_WHOM } from '@/domain/core/for-whom';
import type { RecordOf } from '@/domain/core/kinds';
import { changesFrom } from '@/domain/core/merge';
import { checkEvent, EVENT_DETAILS } from '@/domain/events/event';
import { CIRCLE_WORDS, CircleField, LABEL_HINT } from '@/features/core/admin/circle-field';
import { EditForm, useEditForm } from '@/features/core/admin/edit/edit-form';
import { type PictureChoice, pictureWords, withPicture } from '@/features/core/admin/picture-choice';
import { useToday } from '@/features/core/clock';
import { resizePicture } from '@/features/core/resize-picture';
import { useRecordPicture } from '@/features/core/use-record-picture';
import { Button } from '@/ui/controls/button';
import { Choices, plainOptions } from '@/ui/controls/choices';
import { Switch } from '@/ui/controls/switch';
import { confirm } from '@/ui/feedback/confirm';
import { Progress } from '@/ui/feedback/progress';
import { TextArea, TextField } from '@/ui/forms/field';
import { PictureField } from '@/ui/forms/picture-field';

const BLANK = { ...EVENT_DETAILS, capacity: '', andLater: false };

const SHORTEN = {
  title: 'End the repeats sooner?',
  message: 'The weeks after the new end will be deleted, with their lists of who is coming.',
  confirm: 'Delete those weeks',
};

const COPY_ALL = {
  title: 'Make the later weeks like this one?',
  message: 'You changed nothing, so all of this week’s details will be copied to them, in place of their own.',
  confirm: 'Copy to later weeks',
};

const CLOSE = {
  title: 'Keep it to this circle?',
  message: 'Members outside the circle who said that they are coming lose their places, and are told.',
  confirm: 'Keep to the circle',
};

const OPEN = {
  title: 'Open it to every member?',
  message: 'Every member will see it, and every organiser will see who is coming or came.',
  confirm: 'Open it',
};

const pastDate = (day: string) => ({
  title: `${day} has passed`,
  message: 'Members will find it only among the past events, and cannot say that they are coming.',
  confirm: 'Keep this date',
  cancel: 'Change the date',
});

type StoredEvent = RecordOf<'events'>;
type Typed = typeof BLANK;

const toForm = (event: StoredEvent | undefined): Typed =>
  readFields(BLANK, { ...event, capacity: String(event?.capacity || '') });

const readEvent = ({ andLater: _, ...typed }: Typed, endBefore?: string) =>
  checkEvent({ ...typed, capacity: Number(typed.capacity.replace(/[,\s]/g, '')) }, endBefore);

function toRecord(typed: Typed) {
  // The server sets `slot`.
  const { slot: _, ...values } = readEvent(typed).values;
  return values;
}

export function EventForm({ event, restart }: { event?: Versioned<StoredEvent>; restart(): void }) {
  const navigate = useNavigate();
  const today = useToday();
  const [picture, setPicture] = useState<PictureChoice>('unchanged');
  const [opened] = useState(() => toRecord(toForm(event)));
  const form = useEditForm({
    collection: 'events',
    record: event,
    toForm,
    toRecord,
    words: {
      title: 'Title',
      date: { label: 'Date', show: ({ date }) => formatDay(date, today) },
      time: 'Time',
      timeNote: 'Time in words',
      location: 'Location',
      description: 'Description',
      forWhom: 'For',
      circle: CIRCLE_WORDS,
      capacity: { label: 'Places', show: ({ capacity }) => capacity || 'No limit' },
      repeatUntil: { label: 'Repeat until', show: ({ repeatUntil }) => repeatUntil && formatDay(repeatUntil, today) },
      isPublic: 'Public',
      cancelled: 'Cancelled',
      ...pictureWords('Picture', 'events', picture),
    },
    problems: (typed) => readEvent(typed, event?.repeatUntil).problems,
    saving(typed) {
      const untouched = picture === 'unchanged' && Object.keys(changesFrom(opened, toRecord(typed))).length === 0;
      const copiesAll = typed.andLater && untouched;
      return {
        files: withPicture(picture),
        async approve({ date, repeatUntil, circle }, stored) {
          if (stored && circle !== undefined && !(await confirm(circle ? CLOSE : OPEN))) return false;
          if (date && date < today && !(await confirm(pastDate(formatDay(date, today))))) return false;
          if (stored && repeatUntil !== undefined && repeatUntil < stored.repeatUntil) return confirm(SHORTEN);
          return !copiesAll || confirm(COPY_ALL);
        },
        // With no changes, as on a retry of a save that did arrive, the server would copy all the details.
        add: (changes) =>
          copiesAll || (typed.andLater && Object.keys(changes).length > 0) ? { values: { andLater: true } } : undefined,
      };
    },
    saved: event ? 'Event updated' : 'Event posted successfully',
    onDone: ({ date }) =>
      navigate({ to: '/admin/manage-events', search: date < today ? { when: 'past' } : {}, replace: true }),
    failed: event ? 'Update failed' : 'Failed to post event',
  });

  return (
    <EditForm form={form} restart={restart} className="card p-4 sm:p-6">
      <TextField label="Title" {...form.field('title')} />
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-3">
        <TextField label="Date" type="date" {...form.field('date')} />
        <TextField label="Time" type="time" {...form.field('time')} />
        <TextField label="Time in words" hint="Such as “after Maghrib”." {...form.field('timeNote')} />
      </div>
      <TextField label="Location" {...form.field('location')} />
      <TextArea label="Description" {...form.field('description')} />
      <PictureField
        stored={useRecordPicture('events', event, 'small')}
        value={picture}
        resize={resizePicture}
        onChange={setPicture}
      />
      <CircleField weekly={Boolean(event?.series)} {...form.field('circle')} />
      <Choices label="For" hint={LABEL_HINT} options={plainOptions(FOR_WHOM)} {...form.field('forWhom')} />
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <TextField
          label="Places"
          optional
          inputMode="numeric"
          hint="Empty means no limit."
          {...form.field('capacity')}
        />
        <TextField
          label="Repeat weekly until"
          optional
          type="date"
          hint={event?.series ? 'Added weeks copy the last week’s details.' : undefined}
          {...form.field('repeatUntil')}
        />
      </div>
      <div>
        {!form.values.circle && (
          <Switch label="Public: a shared link shows its title and picture to anyone" {...form.field('isPublic')} />
        )}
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
      <Progress label="Uploading" share={form.progress} />
      <Button type="submit" busy={form.busy}>
        {event ? 'Save changes' : 'Post event'}
      </Button>
    </EditForm>
  );
}
