import { formatNumber } from '@/domain/core/checks';
import { formatMoney, readAmount } from '@/domain/core/money';
import type { Settings } from '@/domain/settings/settings';
import { FieldGroup, type LoadedSettings, SettingsForm, SettingsScreen } from '@/features/core/admin/settings-form';
import { Switch } from '@/ui/controls/switch';
import { TextField } from '@/ui/forms/field';

type Typed = { transportFee: string; allowCollection: boolean };

const shopStart = ({ transportFee, allowCollection }: Settings): Typed => ({
  transportFee: formatNumber(transportFee),
  allowCollection,
});

const readFee = ({ transportFee }: Typed) => readAmount('The transport fee', transportFee, 0);

const shopValues = (typed: Typed) => ({
  transportFee: readFee(typed).amount,
  allowCollection: typed.allowCollection,
});

const shopProblems = (typed: Typed) => ({ transportFee: readFee(typed).problem });

const SHOP_WORDS = {
  transportFee: {
    label: 'Transport fee',
    show: (values: { transportFee: number }) => formatMoney(values.transportFee),
  },
  allowCollection: 'Buyers may collect',
};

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
          <TextField
            label="Transport fee"
            inputMode="numeric"
            hint="In shillings. Orders already placed keep their own fee."
            {...field('transportFee')}
          />
          <Switch label="Buyers may collect at the mosque, with no fee" {...field('allowCollection')} />
        </FieldGroup>
      )}
    </SettingsForm>
  );
}

export default function ShopSettingsPage() {
  return <SettingsScreen title="Shop settings" form={ShopSettings} />;
}
