import { Minus, Plus } from 'lucide-react';
import { formatNumber } from '@/domain/core/checks';
import { counted } from '@/domain/core/counted';
import { formatMoney, readAmount } from '@/domain/core/money';
import { ADMITTED, type Admitted, checkAdmitted, headsOf } from '@/domain/door/admission';
import { Button, IconButton } from '@/ui/controls/button';
import { Switch } from '@/ui/controls/switch';
import { FieldError, TextField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';

export type Party = Pick<Admitted, 'name' | 'holder' | 'guests' | 'cash'>;

interface AdmitFormProps {
  /** For a walk-in who is not on the register: what has been typed of their name. */
  name?: string;
  /** Whether the ticket's holder is still to come in. */
  holder: boolean;
  /** The guests on a ticket are expected, and can come without its holder. A walk-in's are neither. */
  guests: { most: number; onTicket: boolean };
  costOf(people: number): number;
  onAdmit(party: Party): void;
}

function wordsFor(party: Party): string {
  const people = headsOf(party);
  const who = party.holder ? (people > 1 ? ` ${people}` : '') : ` ${counted(people, 'guest')}`;
  if (!(party.cash > 0)) return `Let${who} in`;
  return `Take ${formatMoney(party.cash)}${people > 0 ? ` and let${who} in` : ''}`;
}

/** Who goes in, and what they pay. */
export function AdmitForm({ name, holder, guests: { most, onTicket }, costOf, onAdmit }: AdmitFormProps) {
  /** Until an amount is typed, it follows the number of people. */
  const initial = { name: name ?? '', holder, guests: onTicket ? most : 0, cash: undefined as string | undefined };
  function read(typed: typeof initial) {
    const { amount, problem } = readAmount('Cash', (typed.cash ?? String(costOf(headsOf(typed)))) || '0', 0);
    const { values, problems } = checkAdmitted({ ...ADMITTED, ...typed, cash: amount });
    const party = { name: values.name, holder: values.holder, guests: values.guests, cash: amount };
    return { party, problems: { ...problems, cash: problem } };
  }
  const form = useForm({
    initial,
    check: (values) => ({ values, problems: read(values).problems }),
    submit: async (values) => onAdmit(read(values).party),
    failed: 'Not saved',
  });
  const { guests, cash } = form.values;
  const cost = costOf(headsOf(form.values));
  const step = (by: number) => () => form.set('guests', guests + by);
  return (
    <Form form={form} className="gap-3! text-left">
      {name !== undefined && <TextField label="Name" optional autoComplete="off" {...form.field('name')} />}
      {holder && onTicket && most > 0 && (
        <Switch
          label="The ticket’s holder is here"
          value={form.values.holder}
          onChange={form.field('holder').onChange}
        />
      )}
      {most > 0 && (
        <fieldset aria-label="Guests" className="flex items-center gap-1">
          <span className="flex-1 text-sm font-semibold">{onTicket ? 'Guests here now' : 'Others with them'}</span>
          <IconButton look="secondary" icon={Minus} label="One fewer" disabled={guests === 0} onClick={step(-1)} />
          <output className="min-w-10 text-center text-xl font-bold tabular-nums">{guests}</output>
          <IconButton look="secondary" icon={Plus} label="One more" disabled={guests >= most} onClick={step(1)} />
        </fieldset>
      )}
      {costOf(1 + most) > 0 && (
        <TextField
          label="Cash taken (UGX)"
          hint="Make it 0 to let them in without paying."
          inputMode="numeric"
          autoComplete="off"
          {...form.field('cash')}
          value={cash ?? formatNumber(cost)}
        />
      )}
      {form.problems.holder && <FieldError>{form.problems.holder}</FieldError>}
      <Button type="submit" className="min-h-14">
        {wordsFor(read(form.values).party)}
      </Button>
    </Form>
  );
}
