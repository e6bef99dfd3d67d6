import { useNavigate } from '@tanstack/react-router';
import { useRef, useState } from 'react';
import type { Versioned } from '@/data/remote/admin/save-edit';
import { useRecords } from '@/data/store/use-records';
import { formatDay, isDay } from '@/domain/core/calendar';
import { FOR_WHOM } from '@/domain/core/for-whom';
import type { RecordOf } from '@/domain/core/kinds';
import { changesFrom } from '@/domain/core/merge';
import { formatMoney } from '@/domain/core/money';
import { endDateFrom, formatEnd, isOver } from '@/domain/events/end';
import { CIRCLE_WORDS, CircleField, LABEL_HINT } from '@/features/core/admin/circle-field';
import { EditForm, useEditForm } from '@/features/core/admin/edit/edit-form';
import { type PictureChoice, pictureWords, withPicture } from '@/features/core/admin/picture-choice';
import { FieldGroup } from '@/features/core/admin/settings-form';
import { resizePicture } from '@/features/core/resize-picture';
import { useRecordPicture } from '@/features/core/use-record-picture';
import { Button } from '@/ui/controls/button';
import { Choices, plainOptions } from '@/ui/controls/choices';
import { Switch } from '@/ui/controls/switch';
import { Progress } from '@/ui/feedback/progress';
import { TextArea, TextField } from '@/ui/forms/field';
import { PictureField } from '@/ui/forms/picture-field';
import { useWallClock } from '../use-wall-clock';
import { AdmissionFields } from './admission-fields';
import { confirmChanges } from './confirm-changes';
import { problemsOf, toForm, toRecord } from './typed-event';

type StoredEvent = RecordOf<'events'>;

export function EventForm({ event, restart }: { event?: Versioned<StoredEvent>; restart(): void }) {
  const navigate = useNavigate();
  const now = useWallClock();
  const today = now.day;
  const funds = useRecords('bookFunds').value;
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
      endTime: { label: 'End', with: ['endDate'], show: (end) => formatEnd({ ...end, date: today }) || 'None' },
      location: 'Location',
      description: 'Description',
      forWhom: 'For',
      circle: CIRCLE_WORDS,
      capacity: { label: 'Places', show: ({ capacity }) => capacity || 'No limit' },
      guests: 'Guests for each member',
      waitingList: 'Waiting list',
      price: { label: 'Price', show: ({ price }) => (price ? formatMoney(price) : 'Free') },
      fund: { label: 'Fund', show: ({ fund }) => funds?.items.find(({ id }) => id === fund)?.name ?? 'None' },
      repeatUntil: { label: 'Repeat until', show: ({ repeatUntil }) => repeatUntil && formatDay(repeatUntil, today) },
      isPublic: 'Public',
      cancelled: 'Cancelled',
      ...pictureWords('Picture', 'events', picture),
    },
    problems: (typed) => problemsOf(typed, event?.repeatUntil),
    saving(typed) {
      const untouched = picture === 'unchanged' && Object.keys(changesFrom(opened, toRecord(typed))).length === 0;
      const copiesAll = typed.andLater && untouched;
      return {
        files: withPicture(picture),
        async approve(changes, stored) {
          const passed = changes.date && isOver(toRecord(typed), now) ? formatDay(changes.date, today) : '';
          return confirmChanges(changes, stored, { passed, copiesAll });
        },
        // With no changes, as on a retry of a save that did arrive, the server would copy all the details.
        add: (changes) =>
          copiesAll || (typed.andLater && Object.keys(changes).length > 0) ? { values: { andLater: true } } : undefined,
      };
    },
    saved: event ? 'Event updated' : 'Event posted successfully',
    onDone(typed) {
      const how = { search: isOver(toRecord(typed), now) ? { when: 'past' } : {}, replace: true };
      return event?.series
        ? navigate({ ...how, to: '/admin/series/$id', params: { id: event.series } })
        : navigate({ ...how, to: '/admin/manage-events' });
    },
    failed: event ? 'Update failed' : 'Failed to post event',
  });
  // The last day moves with the first, also while that is half typed and so empty.
  const first = useRef(form.values.date);
  function moveTo(date: string): void {
    form.set('date', date);
    if (!isDay(date)) return;
    form.set('endDate', endDateFrom({ date: first.current, endDate: form.values.endDate }, date));
    first.current = date;
  }

  return (
    <EditForm form={form} restart={restart}>
      <FieldGroup>
        <TextField label="Title" {...form.field('title')} />
        <TextField label="Location" {...form.field('location')} />
        <TextArea label="Description" {...form.field('description')} />
        <PictureField
          stored={useRecordPicture('events', event, 'small')}
          value={picture}
          resize={resizePicture}
          onChange={setPicture}
        />
      </FieldGroup>
      <FieldGroup title="When">
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-3">
          <TextField label="Date" type="date" {...form.field('date')} onChange={moveTo} />
          <TextField label="Time" type="time" {...form.field('time')} />
          <TextField
            label="Time in words"
            hint="Such as “after Maghrib”. Give this, the time, or both."
            {...form.field('timeNote')}
          />
        </div>
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
          <TextField
            label="Ends at"
            optional
            type="time"
            hint="It is listed until then, or else until midnight."
            {...form.field('endTime')}
          />
          <TextField
            label="Last day"
            optional
            type="date"
            hint="If it ends on a later day."
            {...form.field('endDate')}
          />
        </div>
        <TextField
          label="Repeat weekly until"
          optional
          type="date"
          hint={event?.series ? 'Added weeks copy the last week’s details.' : undefined}
          {...form.field('repeatUntil')}
        />
      </FieldGroup>
      <FieldGroup title="Who can come">
        <CircleField weekly={Boolean(event?.series)} {...form.field('circle')} />
        <Choices label="For" hint={LABEL_HINT} options={plainOptions(FOR_WHOM)} {...form.field('forWhom')} />
        <AdmissionFields form={form} />
        {!form.values.circle && (
          <Switch label="Public: a shared link shows its title and picture to anyone" {...form.field('isPublic')} />
        )}
      </FieldGroup>
      {event && (
        <div className="card px-4 py-2 sm:px-6">
          <Switch
            label={event.series ? 'This week is cancelled' : 'This event is cancelled'}
            {...form.field('cancelled')}
          />
          {event.series && (
            <Switch
              label="Make these changes to later weeks too, apart from the date and cancelling"
              {...form.field('andLater')}
            />
          )}
        </div>
      )}
      <Progress label="Uploading" share={form.progress} />
      <Button type="submit" busy={form.busy}>
        {event ? 'Save changes' : 'Post event'}
      </Button>
    </EditForm>
  );
}
