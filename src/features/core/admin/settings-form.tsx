import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Save } from '@/data/remote/admin/save-record';
import { useEditor, useServerRecord, type Versioned } from '@/data/remote/admin/use-editor';
import type { Checked } from '@/domain/core/checks';
import type { Fields } from '@/domain/core/fields';
import { SETTINGS_ID, type Settings } from '@/domain/settings/settings';
import { confirmOverwrite, Editing, ResumedDraft } from '@/ui/admin/editing';
import { Button } from '@/ui/controls/button';
import { Progress } from '@/ui/feedback/progress';
import { toast } from '@/ui/feedback/toast';
import { Form, useForm } from '@/ui/forms/form';
import { Page } from '@/ui/layout/page';

export interface LoadedSettings {
  settings: Versioned<Settings>;
  restart(): void;
}

/** A screen that edits a part of the one settings record. */
export function SettingsScreen({ title, form: Part }: { title: string; form(loaded: LoadedSettings): ReactNode }) {
  return (
    <Page title={title} back={{ to: '/admin', label: 'Admin' }} width="medium">
      <Editing
        id={SETTINGS_ID}
        remote={useServerRecord<Settings>('settings', SETTINGS_ID)}
        failed="Failed to fetch the settings"
      >
        {(settings, restart) => settings && <Part settings={settings} restart={restart} />}
      </Editing>
    </Page>
  );
}

interface SettingsFormProps<Typed extends Fields> extends LoadedSettings {
  /** Keeps this form's draft apart from those of the other settings forms. */
  part: string;
  start: Typed;
  saved: string;
  check(typed: Typed): Checked<Typed>;
  /** Returns what to store, or undefined if the admin cancelled. */
  prepare(values: Typed): Promise<Pick<Save, 'values' | 'files'> | undefined>;
  children(form: ReturnType<typeof useForm<Typed>>): ReactNode;
}

export function SettingsForm<Typed extends Fields>(props: SettingsFormProps<Typed>) {
  const { settings, restart, part, start, saved, check, prepare, children } = props;
  const navigate = useNavigate();
  const editor = useEditor('settings', start, settings, part);
  const form = useForm({
    initial: editor.initial,
    check,
    onChange: editor.keep,
    async submit(values) {
      const content = await prepare(values);
      if (!content || !(await editor.save(content, () => confirmOverwrite('setting')))) return;
      toast.success(saved);
      await navigate({ to: '/admin', replace: true });
    },
    onFailure: ({ message }) => toast.error('Update failed', message),
  });
  return (
    <Form form={form}>
      <ResumedDraft editor={editor} restart={restart} />
      {children(form)}
      <Progress label="Uploading" share={editor.progress} />
      <Button type="submit" busy={form.busy}>
        Save changes
      </Button>
    </Form>
  );
}

export function FieldGroup({ title, children }: { title?: string; children: ReactNode }) {
  return (
    <fieldset className="card grid min-w-0 grid-cols-1 gap-4 p-4 sm:p-6">
      {title && <legend className="float-left text-lg font-bold tracking-tight">{title}</legend>}
      {children}
    </fieldset>
  );
}
