import { readFee, ShopFields, shopStart } from '@/features/core/admin/delivery-fields';
import { FieldGroup, type LoadedSettings, SettingsForm, SettingsScreen } from '@/features/core/admin/settings-form';

function ShopSettings(loaded: LoadedSettings) {
  return (
    <SettingsForm
      {...loaded}
      part=""
      start={shopStart(loaded.settings)}
      saved="Shop settings saved"
      check={(values) => ({ values, problems: { transportFee: readFee(values).problem } })}
      prepare={async (values) => ({ values: { ...values, transportFee: readFee(values).amount } })}
    >
      {({ field }) => (
        <FieldGroup>
          <ShopFields field={field} />
        </FieldGroup>
      )}
    </SettingsForm>
  );
}

export default function ShopSettingsPage() {
  return <SettingsScreen title="Shop settings" form={ShopSettings} />;
}
