import { SHOP_WORDS, ShopFields, shopProblems, shopStart, shopValues } from '@/features/core/admin/delivery-fields';
import { FieldGroup, type LoadedSettings, SettingsForm, SettingsScreen } from '@/features/core/admin/settings-form';

function ShopSettings(loaded: LoadedSettings) {
  return (
    <SettingsForm
      {...loaded}
      part=""
      toForm={shopStart}
      toRecord={shopValues}
      words={SHOP_WORDS}
      problems={shopProblems}
      saved="Shop settings saved"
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
