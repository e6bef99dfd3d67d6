import { discardWrite, submitWrite } from '@/data/outbox/submit';
import { useWrites } from '@/data/outbox/use-outbox';
import { useSettings } from '@/data/store/site';
import { Switch } from '@/ui/controls/switch';
import { useAction } from '@/ui/controls/use-action';
import { Refused } from '@/ui/feedback/refused';
import { Section } from '@/ui/layout/section';

export function ShopSwitch() {
  const { mobileMoneyOrders } = useSettings();
  const [, run] = useAction('Not saved');
  const writes = useWrites('shop.mobileMoney');
  const refused = writes.find(({ state }) => state === 'refused');
  const chosen = writes.findLast(({ state }) => state === 'waiting' || state === 'received');
  return (
    <Section title="The shop">
      <div className="card grid grid-cols-1 gap-2 p-4">
        <Switch
          label="Offer mobile money at checkout"
          value={chosen?.payload.on ?? mobileMoneyOrders}
          onChange={(on) => run(() => submitWrite('shop.mobileMoney', { on }, { replaces: refused?.id }))}
        />
        <p className="text-sm text-muted">
          Buyers pay to the accounts’ numbers. An order is paid once you paste its message, so paste often.
        </p>
        {refused && <Refused reason={refused.refusal?.message} onDiscard={() => discardWrite(refused.id)} />}
      </div>
    </Section>
  );
}
