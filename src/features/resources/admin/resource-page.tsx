import { useNavigate, useParams } from '@tanstack/react-router';
import { FileUp } from 'lucide-react';
import { useState } from 'react';
import { useEditor, useServerRecord, type Versioned } from '@/data/remote/admin/use-editor';
import { readFields } from '@/domain/core/fields';
import type { RecordOf } from '@/domain/core/kinds';
import { formatBytes } from '@/domain/core/limits';
import { picturePath } from '@/domain/core/pictures';
import { checkResource, RESOURCE_DETAILS } from '@/domain/resources/resource';
import { type PictureChoice, withPicture } from '@/features/core/admin/picture-choice';
import { resizePicture } from '@/features/core/resize-picture';
import { confirmOverwrite, Editing, ResumedDraft } from '@/ui/admin/editing';
import { Button } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { FilePicker } from '@/ui/controls/file-picker';
import { Progress } from '@/ui/feedback/progress';
import { toast } from '@/ui/feedback/toast';
import { TextArea, TextField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { PictureField } from '@/ui/forms/picture-field';
import { Page } from '@/ui/layout/page';
import { readPdf } from './read-pdf';

type Resource = RecordOf<'resources'>;

const SOURCES = [
  { value: 'file', label: 'Upload a PDF' },
  { value: 'link', label: 'Give a link' },
];

function ResourceForm({ record, restart }: { record: Versioned<Resource> | undefined; restart(): void }) {
  const navigate = useNavigate();
  const editor = useEditor(
    'resources',
    { ...readFields(RESOURCE_DETAILS, record), source: record?.url ? 'link' : 'file' },
    record,
  );
  const [picture, setPicture] = useState<PictureChoice>('unchanged');
  const [pdf, setPdf] = useState<Blob>();
  const bytes = pdf?.size ?? record?.size;
  const form = useForm({
    initial: editor.initial,
    check({ source, ...typed }) {
      const { values, problems } = checkResource(
        source === 'file' ? { ...typed, url: '' } : typed,
        source === 'file' && Boolean(bytes),
      );
      return { values: { ...values, source }, problems };
    },
    onChange: editor.keep,
    async submit({ source, ...details }) {
      const content = withPicture(source === 'link' ? { ...details, file: '' } : details, picture);
      if (source === 'file' && pdf) content.files.push({ field: 'file', file: pdf, name: details.title });
      if (!(await editor.save(content, () => confirmOverwrite('resource')))) return;
      toast.success(record ? 'Resource updated' : 'Resource added');
      await navigate({ to: '/admin/resources', replace: true });
    },
    onFailure: ({ message }) => toast.error('Failed to save the resource', message),
  });
  return (
    <Form form={form} className="card p-4 sm:p-6">
      <ResumedDraft editor={editor} restart={restart} />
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
        stored={record && picturePath('resources', record, 'small')}
        value={picture}
        resize={resizePicture}
        onChange={setPicture}
      />
      <Progress label="Uploading" share={editor.progress} />
      <Button type="submit" busy={form.busy}>
        {record ? 'Save changes' : 'Add resource'}
      </Button>
    </Form>
  );
}

export default function ResourcePage() {
  const { id } = useParams({ from: '/officers/admin/resources/$id' });
  const remote = useServerRecord<Resource>('resources', id);
  return (
    <Page
      title={id === 'new' ? 'New resource' : 'Edit resource'}
      back={{ to: '/admin/resources', label: 'Manage resources' }}
      width="medium"
    >
      <Editing id={id} remote={remote} failed="Failed to fetch the resource">
        {(record, restart) => <ResourceForm record={record} restart={restart} />}
      </Editing>
    </Page>
  );
}
