import { useNavigate, useParams, useSearch } from '@tanstack/react-router';
import type { Versioned } from '@/data/remote/admin/save-edit';
import { useServerRecord } from '@/data/remote/admin/use-editor';
import { SECTIONS } from '@/domain/adhkar/check-text';
import type { Text } from '@/domain/adhkar/text';
import { shippedText } from '@/domain/adhkar/texts';
import { EditForm, useEditForm } from '@/features/core/admin/edit/edit-form';
import { Editing } from '@/ui/admin/editing';
import { Button } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { Switch } from '@/ui/controls/switch';
import { TextArea, TextField } from '@/ui/forms/field';
import { Page } from '@/ui/layout/page';
import { Arabic } from '@/ui/media/quote';
import { collectionOf, editingOf } from './editing';

const SECTION_OPTIONS = Object.entries(SECTIONS).map(([value, label]) => ({ value, label }));

interface TextFormProps {
  record: Versioned<Partial<Text>> | undefined;
  /** The list that it was opened from. */
  show: string | undefined;
  restart(): void;
}

function TextForm({ record, show, restart }: TextFormProps) {
  const navigate = useNavigate();
  const shipped = record && shippedText(record.id);
  const { toForm, toRecord, problems, fingerprintOf } = editingOf(shipped);
  const form = useEditForm({
    collection: collectionOf(record?.id ?? ''),
    record,
    toForm: (stored) => toForm(stored ?? (show === 'hadith' ? { section: show } : {})),
    toRecord,
    problems,
    words: {
      section: { label: 'Shown in', show: ({ section }) => SECTIONS[section as keyof typeof SECTIONS] },
      title: 'Title',
      arabic: 'Arabic',
      source: 'Source',
      times: 'Count',
      english: {
        label: 'English',
        with: ['reviewed'],
        show: (values) =>
          `${values.english || shipped?.english} (${values.reviewed === fingerprintOf(values) ? '' : 'not '}reviewed)`,
      },
    },
    saved: record ? 'Text saved' : 'Text added',
    onDone: ({ section }) =>
      navigate({
        to: '/admin/adhkar',
        search: { show: section === 'both' ? (show === 'evening' ? show : undefined) : section },
        hash: record?.id,
        replace: true,
      }),
    failed: 'The text was not saved',
  });
  const wording = fingerprintOf(toRecord(form.values));
  const isDhikr = form.values.section !== 'hadith';
  return (
    <EditForm form={form} restart={restart} className="card p-4 sm:p-6">
      {shipped ? (
        <div>
          <Arabic text={shipped.arabic} className="text-[1.375rem] sm:text-2xl" />
          <p className="mt-2 text-sm text-muted">
            {shipped.source}. This came with the app, so only its English can be changed.
          </p>
        </div>
      ) : (
        <>
          <Choices label="Shown in" options={SECTION_OPTIONS} {...form.field('section')} />
          {isDhikr && <TextField label="Title" {...form.field('title')} />}
          <TextArea label="Arabic" lang="ar" dir="rtl" rows={4} {...form.field('arabic')} />
          <TextField label="Source" hint="Such as Sahih Muslim 2692" {...form.field('source')} />
          {isDhikr && (
            <TextField label="Count" hint="How many times it is said" inputMode="numeric" {...form.field('times')} />
          )}
        </>
      )}
      <TextArea label="English" rows={8} {...form.field('english')} />
      {shipped && form.values.english !== shipped.english && (
        <Button look="secondary" onClick={() => form.set('english', shipped.english)}>
          Use the app’s English
        </Button>
      )}
      <div>
        <Switch
          label="I have reviewed this wording"
          value={form.values.reviewed === wording}
          onChange={(on) => form.set('reviewed', on ? wording : '')}
        />
        <p className="text-sm text-muted">
          Until then a notice stands by the text. Any change switches this off again.
        </p>
      </div>
      <Button type="submit" busy={form.busy}>
        {record ? 'Save changes' : 'Add text'}
      </Button>
    </EditForm>
  );
}

export default function TextPage() {
  const { id } = useParams({ from: '/officers/admin/adhkar/$id' });
  const { show } = useSearch({ strict: false });
  const remote = useServerRecord<Partial<Text>>(collectionOf(id), id);
  return (
    <Page
      title={id === 'new' ? 'New dhikr or hadith' : (shippedText(id)?.title ?? 'Edit text')}
      back={{ to: '/admin/adhkar', label: 'Adhkar and hadith' }}
      width="medium"
    >
      <Editing id={id} remote={remote} failed="Failed to fetch the text">
        {(record, restart) => <TextForm record={record} show={show} restart={restart} />}
      </Editing>
    </Page>
  );
}
