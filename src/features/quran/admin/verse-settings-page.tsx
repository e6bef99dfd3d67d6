import { useNavigate } from '@tanstack/react-router';
import { useEditor, useServerRecord, type Versioned } from '@/data/admin/use-editor';
import { readVerseList } from '@/domain/daily-verse';
import { SETTINGS_ID, type Settings } from '@/domain/settings';
import { Button } from '@/ui/button';
import { confirmOverwrite } from '@/ui/editing';
import { TextArea } from '@/ui/field';
import { Form, useForm } from '@/ui/form';
import { Page } from '@/ui/page';
import { RemoteView } from '@/ui/remote-view';
import { Switch } from '@/ui/switch';
import { toast } from '@/ui/toast';

function VerseSettingsForm({ settings }: { settings: Versioned<Settings> }) {
  const navigate = useNavigate();
  const { dailyVerses, shippedTranslationOnly } = settings;
  const editor = useEditor('settings', { dailyVerses, shippedTranslationOnly }, settings, 'verses');
  const form = useForm({
    initial: editor.initial,
    check: (values) => ({ values, problems: { dailyVerses: readVerseList(values.dailyVerses).problem } }),
    onChange: editor.keep,
    async submit(values) {
      if (!(await editor.save({ values }, () => confirmOverwrite('setting')))) return;
      toast.success('Verse settings saved');
      await navigate({ to: '/admin', replace: true });
    },
    onFailure: ({ message }) => toast.error('Update failed', message),
  });
  const hint = 'Such as 2:255, 94:5-6. They take turns, one a day. Left empty, the year runs from 1:2 to 3:74.';
  return (
    <Form form={form} className="card p-4 sm:p-6">
      <TextArea label="Your own list of verses" optional hint={hint} {...form.field('dailyVerses')} />
      <Switch
        label="Show only Saheeh International, never Muhammad Asad’s translation"
        {...form.field('shippedTranslationOnly')}
      />
      <Button type="submit" busy={form.busy}>
        Save changes
      </Button>
    </Form>
  );
}

export default function VerseSettingsPage() {
  return (
    <Page title="Ayah of the Day" back={{ to: '/admin', label: 'Admin' }} width="medium">
      <RemoteView remote={useServerRecord<Settings>('settings', SETTINGS_ID)} failed="Failed to fetch the settings">
        {(settings) => <VerseSettingsForm settings={settings} />}
      </RemoteView>
    </Page>
  );
}
