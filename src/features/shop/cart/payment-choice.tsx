import { Banknote, CreditCard, type LucideIcon, Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSettings } from '@/data/store/site';
import { ONLINE_PAYMENT, type PaymentMethod } from '@/domain/shop/order';
import { classes } from '@/ui/classes';
import { toast } from '@/ui/feedback/toast';

interface OptionProps {
  icon: LucideIcon;
  chosen: boolean;
  onChoose(): void;
  children: ReactNode;
}

function Option({ icon: Icon, chosen, onChoose, children }: OptionProps) {
  return (
    <label
      className={classes(
        'flex min-h-12 items-center gap-3 rounded-xl border px-3.5 py-2 text-left font-semibold',
        chosen ? 'border-primary bg-tint' : 'border-line text-muted',
      )}
    >
      <input
        type="radio"
        name="payment"
        checked={chosen}
        onChange={onChoose}
        className="size-5 shrink-0 accent-primary"
      />
      <span className="min-w-0 flex-1">{children}</span>
      <Icon className={classes('size-5 shrink-0', chosen && 'text-primary')} />
    </label>
  );
}

interface PaymentChoiceProps {
  collected: boolean;
  value: PaymentMethod;
  onChange(method: PaymentMethod): void;
}

export function PaymentChoice({ collected, value, onChange }: PaymentChoiceProps) {
  const { mobileMoneyOrders } = useSettings();
  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-2">
      <legend className="mb-1.5 text-sm font-semibold">Payment</legend>
      <Option icon={Banknote} chosen={value === 'cash'} onChoose={() => onChange('cash')}>
        {collected ? 'Cash when you collect' : 'Cash on Delivery'}
      </Option>
      {mobileMoneyOrders ? (
        <Option icon={Smartphone} chosen={value === 'mobile'} onChoose={() => onChange('mobile')}>
          Mobile money
        </Option>
      ) : (
        <Option icon={CreditCard} chosen={false} onChoose={() => toast.info(ONLINE_PAYMENT)}>
          Online Payment <span className="font-normal">(soon)</span>
        </Option>
      )}
      {value === 'mobile' && (
        <p className="text-sm text-muted">MTN or Airtel. You pay once the shop has accepted your order.</p>
      )}
    </fieldset>
  );
}
