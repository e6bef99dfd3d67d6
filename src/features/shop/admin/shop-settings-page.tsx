import { useNavigate } from '@tanstack/react-router';
import { useEditor, useServerRecord, type Versioned } from '@/data/admin/use-editor';
import { formatNumber } from '@/domain/checks';
import { readAmount } from '@/domain/money';
import { SETTINGS_ID, type Settings } from '@/domain/settings';
import { Button } from '@/ui/button';
import { confirmOverwrite } from '@/ui/editing';
import { TextField } from '@/ui/field';
import { Form, useForm } from '@/ui/form';
import { Page } from '@/ui/page';
import { RemoteView } from '@/ui/remote-view';
import { Switch } from '@/ui/switch';
import { toast } from '@/ui/toast';

const readFee = (typed: string) => readAmount('The transport fee', typed, 0);

function ShopSettingsForm({ settings }: { settings: Versioned<Settings> }) {
  const navigate = useNavigate();
  const start = { transportFee: formatNumber(settings.transportFee), allowCollection: settings.allowCollection };
  const editor = useEditor('settings', start, settings);
  const form = useForm({
    initial: start,
    check: (values) => ({ values, problems: { transportFee: readFee(values.transportFee).problem } }),
    async submit({ transportFee, allowCollection }) {
      const values = { transportFee: readFee(transportFee).amount, allowCollection };
      if (!(await editor.save({ values }, () => confirmOverwrite('setting')))) return;
      toast.success('Shop settings saved');
      await navigate({ to: '/admin', replace: true });
    },
    onFailure: ({ message }) => toast.error('Update failed', message),
  });
  return (
    <Form form={form} className="card p-4 sm:p-6">
      <TextField
        label="Transport fee"
        inputMode="numeric"
        hint="In shillings. Orders already placed keep their own fee."
        {...form.field('transportFee')}
      />
      <Switch label="Buyers may collect at the mosque, with no fee" {...form.field('allowCollection')} />
      <Button type="submit" busy={form.busy}>
        Save changes
      </Button>
    </Form>
  );
}

export default function ShopSettingsPage() {
  return (
    <Page title="Shop settings" back={{ to: '/admin', label: 'Admin' }} width="narrow">
      <RemoteView remote={useServerRecord<Settings>('settings', SETTINGS_ID)} failed="Failed to fetch the settings">
        {(settings) => <ShopSettingsForm settings={settings} />}
      </RemoteView>
    </Page>
  );
}
