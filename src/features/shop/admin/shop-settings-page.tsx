import { readFee, ShopFields, shopStart } from '@/features/core/admin/delivery-fields';
import { Group, type Opened, SettingsForm, SettingsScreen } from '@/features/core/admin/settings-form';

function ShopSettings(opened: Opened) {
  return (
    <SettingsForm
      {...opened}
      part=""
      start={shopStart(opened.settings)}
      saved="Shop settings saved"
      check={(values) => ({ values, problems: { transportFee: readFee(values).problem } })}
      prepare={async (values) => ({ values: { ...values, transportFee: readFee(values).amount } })}
    >
      {({ field }) => (
        <Group>
          <ShopFields field={field} />
        </Group>
      )}
    </SettingsForm>
  );
}

export default function ShopSettingsPage() {
  return <SettingsScreen title="Shop settings" form={ShopSettings} />;
}
