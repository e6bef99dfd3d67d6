import { useNavigate, useParams } from '@tanstack/react-router';
import { FileUp } from 'lucide-react';
import { useState } from 'react';
import type { Versioned } from '@/data/remote/admin/save-edit';
import { useServerRecord } from '@/data/remote/admin/use-editor';
import { readFields } from '@/domain/core/fields';
import type { RecordOf } from '@/domain/core/kinds';
import { formatBytes } from '@/domain/core/limits';
import { checkResource, RESOURCE_DETAILS } from '@/domain/resources/resource';
import { CIRCLE_WORDS, CircleField } from '@/features/core/admin/circle-field';
import { EditForm, useEditForm } from '@/features/core/admin/edit/edit-form';
import { type PictureChoice, pictureWords, withPicture } from '@/features/core/admin/picture-choice';
import { resizePicture } from '@/features/core/resize-picture';
import { useRecordPicture } from '@/features/core/use-record-picture';
import { Editing } from '@/ui/admin/editing';
import { Button } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { FilePicker } from '@/ui/controls/file-picker';
import { Progress } from '@/ui/feedback/progress';
import { TextArea, TextField } from '@/ui/forms/field';
import { PictureField } from '@/ui/forms/picture-field';
import { Page } from '@/ui/layout/page';
import { readPdf } from './read-pdf';

type Resource = RecordOf<'resources'>;

const SOURCES = [
  { value: 'file', label: 'Upload a PDF' },
  { value: 'link', label: 'Give a link' },
];

const toForm = (stored: Resource | undefined) => ({
  ...readFields(RESOURCE_DETAILS, stored),
  source: stored?.url ? 'link' : 'file',
});

function readResource({ source, ...typed }: ReturnType<typeof toForm>, hasFile: boolean) {
  return source === 'file' ? checkResource({ ...typed, url: '' }, hasFile) : checkResource(typed, false);
}

function ResourceForm({ record, restart }: { record: Versioned<Resource> | undefined; restart(): void }) {
  const navigate = useNavigate();
  const [picture, setPicture] = useState<PictureChoice>('unchanged');
  const [pdf, setPdf] = useState<Blob>();
  const bytes = pdf?.size ?? record?.size;
  const form = useEditForm({
    collection: 'resources',
    record,
    toForm,
    toRecord: (typed) => readResource(typed, true).values,
    words: {
      title: 'Title',
      description: 'Description',
      circle: CIRCLE_WORDS,
      url: { label: 'The document', with: ['file'], show: ({ url }) => url || 'A newly uploaded PDF' },
      ...pictureWords('Picture', 'resources', picture),
    },
    problems: (typed) => readResource(typed, Boolean(bytes)).problems,
    saving({ source, title }) {
      const files = withPicture(picture);
      if (source === 'link') files.values.file = '';
      else if (pdf) files.files.push({ field: 'file', file: pdf, name: title });
      return { files };
    },
    saved: record ? 'Resource updated' : 'Resource added',
    onDone: () => navigate({ to: '/admin/resources', replace: true }),
    failed: 'Failed to save the resource',
  });
  return (
    <EditForm form={form} restart={restart} className="card p-4 sm:p-6">
      <TextField label="Title" {...form.field('title')} />
      <TextArea label="Description" rows={3} {...form.field('description')} />
      <Choices label="The document" options={SOURCES} {...form.field('source')} />
      {form.values.source === 'link' ? (
        <TextField
          label="Link"
          inputMode="url"
          autoCapitalize="none"
          hint="Members cannot save a linked file in the app."
          {...form.field('url')}
        />
      ) : (
        <FilePicker
          icon={FileUp}
          accept="application/pdf"
          label={bytes ? `Replace the PDF (${formatBytes(bytes)})` : 'Choose a PDF'}
          error={bytes ? undefined : form.problems.url}
          onPick={(file) => readPdf(file).then(setPdf)}
        />
      )}
      <PictureField
        stored={useRecordPicture('resources', record, 'small')}
        value={picture}
        resize={resizePicture}
        onChange={setPicture}
      />
      <CircleField {...form.field('circle')} />
      <Progress label="Uploading" share={form.progress} />
      <Button type="submit" busy={form.busy}>
        {record ? 'Save changes' : 'Add resource'}
      </Button>
    </EditForm>
  );
}

export default function ResourcePage() {
  const { id } = useParams({ from: '/officers/admin/resources/$id' });
  const remote = useServerRecord<Resource>('resources', id);
  return (
    <Page
      title={id === 'new' ? 'New resource' : 'Edit resource'}
      back={{ to: '/admin/resources', label: 'Resources' }}
      width="medium"
    >
      <Editing id={id} remote={remote} failed="Failed to fetch the resource">
        {(record, restart) => <ResourceForm record={record} restart={restart} />}
      </Editing>
    </Page>
  );
}
