import { useRecords } from '@/data/store/use-records';
import { MOST_GUESTS } from '@/domain/events/event';
import { bookHasBegun, FUNDS } from '@/domain/money/setup';
import { useToday } from '@/features/core/clock';
import { Switch } from '@/ui/controls/switch';
import { SelectField, TextField } from '@/ui/forms/field';
import type { useForm } from '@/ui/forms/form';
import type { Typed } from './typed-event';

/** How many can come, and what they pay. */
export function AdmissionFields({ form }: { form: Pick<ReturnType<typeof useForm<Typed>>, 'field' | 'values'> }) {
  const today = useToday();
  const funds = useRecords('bookFunds').value?.items ?? [];
  const offered = funds.filter(
    ({ id, type, endsOn }) => type === 'appeal' && (endsOn >= today || id === form.values.fund),
  );
  const howPaid = bookHasBegun(funds)
    ? 'By mobile money, or in cash at the door.'
    : 'Cash at the door only, and not booked, until the treasurer begins the book.';
  return (
    <>
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <TextField
          label="Places"
          optional
          inputMode="numeric"
          hint="Empty means no limit."
          {...form.field('capacity')}
        />
        <SelectField label="Guests for each member" hint="Each guest takes a place." {...form.field('guests')}>
          {Array.from({ length: MOST_GUESTS + 1 }, (_, count) => count).map((count) => (
            <option key={count} value={count}>
              {count ? `Up to ${count}` : 'None'}
            </option>
          ))}
        </SelectField>
      </div>
      {form.values.capacity.trim() && (
        <Switch label="Keep a waiting list, which gets freed places in order" {...form.field('waitingList')} />
      )}
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <TextField
          label="Price for each person, UGX"
          optional
          inputMode="numeric"
          hint={form.values.price.trim() ? howPaid : 'Empty means free.'}
          {...form.field('price')}
        />
        {form.values.price.trim() && (
          <SelectField label="The money goes to" {...form.field('fund')}>
            <option value={FUNDS.general}>{funds.find(({ id }) => id === FUNDS.general)?.name ?? 'General'}</option>
            {offered.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
        )}
      </div>
    </>
  );
}
