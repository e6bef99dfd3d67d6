import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Versioned } from '@/data/remote/admin/save-edit';
import { useServerRecord } from '@/data/remote/admin/use-editor';
import { type Fields, readFields } from '@/domain/core/fields';
import { DEFAULT_SETTINGS, SETTINGS_ID, type Settings } from '@/domain/settings/settings';
import { Editing } from '@/ui/admin/editing';
import { Button } from '@/ui/controls/button';
import { Progress } from '@/ui/feedback/progress';
import type { useForm } from '@/ui/forms/form';
import { Page } from '@/ui/layout/page';
import { BACK_TO_ADMIN } from './back-to-admin';
import { EditForm, type EditFormOptions, useEditForm } from './edit/edit-form';

export interface LoadedSettings {
  settings: Versioned<Settings>;
  restart(): void;
}

/** A screen that edits a part of the one settings record. */
export function SettingsScreen({ title, form: Part }: { title: string; form(loaded: LoadedSettings): ReactNode }) {
  return (
    <Page title={title} back={BACK_TO_ADMIN} width="medium">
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

interface SettingsFormProps<Typed extends Fields, Values>
  extends LoadedSettings,
    Pick<EditFormOptions<Settings, Typed, Values>, 'toRecord' | 'words' | 'problems' | 'saving' | 'saved'> {
  /** Keeps this form's draft apart from those of the other settings forms. */
  part: string;
  toForm(settings: Settings): Typed;
  children(form: ReturnType<typeof useForm<Typed>>): ReactNode;
}

export function SettingsForm<Typed extends Fields, Values extends object>(props: SettingsFormProps<Typed, Values>) {
  const { settings, restart, toForm, children, ...options } = props;
  const navigate = useNavigate();
  const form = useEditForm<Settings, Typed, Values>({
    ...options,
    collection: 'settings',
    record: settings,
    toForm: (stored) => toForm(readFields(DEFAULT_SETTINGS, stored)),
    onDone: () => navigate({ to: '/admin', replace: true }),
    failed: 'Update failed',
  });
  return (
    <EditForm form={form} restart={restart}>
      {children(form)}
      <Progress label="Uploading" share={form.progress} />
      <Button type="submit" busy={form.busy}>
        Save changes
      </Button>
    </EditForm>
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
