import { formatNumber } from '@/domain/core/checks';
import { formatMoney, readAmount } from '@/domain/core/money';
import type { Settings } from '@/domain/settings/settings';
import { Switch } from '@/ui/controls/switch';
import { TextField } from '@/ui/forms/field';
import type { useForm } from '@/ui/forms/form';

type Typed = { transportFee: string; allowCollection: boolean };

export const shopStart = ({ transportFee, allowCollection }: Settings): Typed => ({
  transportFee: formatNumber(transportFee),
  allowCollection,
});

const readFee = ({ transportFee }: Typed) => readAmount('The transport fee', transportFee, 0);

export const shopValues = (typed: Typed) => ({
  transportFee: readFee(typed).amount,
  allowCollection: typed.allowCollection,
});

export const shopProblems = (typed: Typed) => ({ transportFee: readFee(typed).problem });

export const SHOP_WORDS = {
  transportFee: {
    label: 'Transport fee',
    show: (values: { transportFee: number }) => formatMoney(values.transportFee),
  },
  allowCollection: 'Buyers may collect',
};

export function ShopFields({ field }: Pick<ReturnType<typeof useForm<Typed>>, 'field'>) {
  return (
    <>
      <TextField
        label="Transport fee"
        inputMode="numeric"
        hint="In shillings. Orders already placed keep their own fee."
        {...field('transportFee')}
      />
      <Switch label="Buyers may collect at the mosque, with no fee" {...field('allowCollection')} />
    </>
  );
}
