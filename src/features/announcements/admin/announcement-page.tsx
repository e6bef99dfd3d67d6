import { useNavigate, useParams } from '@tanstack/react-router';
import type { Versioned } from '@/data/remote/admin/save-edit';
import { useServerRecord } from '@/data/remote/admin/use-editor';
import { ANNOUNCEMENT, type Announcement, checkAnnouncement } from '@/domain/announcements/announcement';
import { addDays, formatDay } from '@/domain/core/calendar';
import { readFields } from '@/domain/core/fields';
import { FOR_WHOM } from '@/domain/core/for-whom';
import { CIRCLE_WORDS, CircleField, LABEL_HINT } from '@/features/core/admin/circle-field';
import { EditForm, useEditForm } from '@/features/core/admin/edit/edit-form';
import { WALL_LABEL, WallSwitch } from '@/features/core/admin/wall-switch';
import { useToday } from '@/features/core/clock';
import { Editing } from '@/ui/admin/editing';
import { Button } from '@/ui/controls/button';
import { Choices, plainOptions } from '@/ui/controls/choices';
import { TextArea, TextField } from '@/ui/forms/field';
import { Page } from '@/ui/layout/page';

function AnnouncementForm({ record, restart }: { record: Versioned<Announcement> | undefined; restart(): void }) {
  const navigate = useNavigate();
  const today = useToday();
  const form = useEditForm({
    collection: 'announcements',
    record,
    toForm: (stored) => readFields(ANNOUNCEMENT, stored ?? { until: addDays(today, 7) }),
    toRecord: (typed) => checkAnnouncement(typed).values,
    words: {
      title: 'Title',
      text: 'Notice',
      until: { label: 'Show until', show: ({ until }) => formatDay(until, today) },
      forWhom: 'For',
      circle: CIRCLE_WORDS,
      onWall: WALL_LABEL,
    },
    problems(typed) {
      const { values, problems } = checkAnnouncement(typed);
      const unseen = !record && values.until && values.until < today;
      return unseen ? { ...problems, until: 'This day has passed, so nobody would see it.' } : problems;
    },
    saved: record ? 'Announcement updated' : 'Announcement posted',
    onDone: () => navigate({ to: '/admin/announcements', replace: true }),
    failed: 'Failed to save the announcement',
  });
  return (
    <EditForm form={form} restart={restart} className="card p-4 sm:p-6">
      <TextField label="Title" {...form.field('title')} />
      <TextArea label="Notice" rows={4} {...form.field('text')} />
      <TextField label="Show until" type="date" {...form.field('until')} />
      <CircleField {...form.field('circle')} />
      <Choices label="For" hint={LABEL_HINT} options={plainOptions(FOR_WHOM)} {...form.field('forWhom')} />
      {!form.values.circle && <WallSwitch publishes="the notice" {...form.field('onWall')} />}
      <Button type="submit" busy={form.busy}>
        {record ? 'Save changes' : 'Post announcement'}
      </Button>
    </EditForm>
  );
}

export default function AnnouncementPage() {
  const { id } = useParams({ from: '/officers/admin/announcements/$id' });
  const remote = useServerRecord<Announcement>('announcements', id);
  return (
    <Page
      title={id === 'new' ? 'New announcement' : 'Edit announcement'}
      back={{ to: '/admin/announcements', label: 'Announcements' }}
      width="medium"
    >
      <Editing id={id} remote={remote} failed="Failed to fetch the announcement">
        {(record, restart) => <AnnouncementForm record={record} restart={restart} />}
      </Editing>
    </Page>
  );
}
