import { formatMoney } from '@/domain/core/money';
import { FUNDS } from '@/domain/money/setup';
import { firstOpenDay } from '@/domain/money/totals';
import { networkOf, type TypedEntry } from '@/domain/money/typed-entry';
import { Choices } from '@/ui/controls/choices';
import { SelectField, TextField } from '@/ui/forms/field';
import type { useForm } from '@/ui/forms/form';
import { PayerPicker } from './payer-picker';
import type { Book } from './use-book';

interface FieldsProps {
  book: Book;
  form: ReturnType<typeof useForm<TypedEntry>>;
}

export const AMOUNT_INPUT = { inputMode: 'numeric', autoComplete: 'off', dir: 'ltr' } as const;

function AccountField({ book, form, name, label }: FieldsProps & { name: 'account' | 'toAccount'; label: string }) {
  const field = form.field(name);
  // A retired account can still be emptied.
  const offered = book.accounts.filter(({ id, retired, balance }) => !retired || balance !== 0 || id === field.value);
  const options = offered.map(({ id, name }) => ({ value: id, label: name }));
  if (options.length === 1 && options[0]?.value === field.value) return null;
  // Narrower than usual, so that the four first accounts fit on one line of a phone.
  return <Choices label={label} options={options} className="[&_label]:grow [&_label]:px-2" {...field} />;
}

function FundField({ book, form, name, label }: FieldsProps & { name: 'fund' | 'toFund'; label: string }) {
  const field = form.field(name);
  const { type } = form.values;
  const offered = book.funds.filter(({ id }) => type !== 'allocation' || id !== FUNDS.zakat || id === field.value);
  const chosen = book.funds.find(({ id }) => id === field.value);
  const spends = chosen && (type === 'out' || type === 'allocation');
  return (
    <SelectField label={label} hint={spends ? `It holds ${formatMoney(chosen.balance)}.` : undefined} {...field}>
      {!chosen && <option value={field.value}>Choose a fund</option>}
      {offered.map(({ id, name, endsOn }) => (
        <option key={id} value={id}>
          {endsOn && endsOn < book.today ? `${name} (ended)` : name}
        </option>
      ))}
    </SelectField>
  );
}

interface SemesterFieldProps {
  book: Book;
  value: string;
  error: string | undefined;
  onChange(id: string): void;
}

export function SemesterField({ book, ...field }: SemesterFieldProps) {
  const hint = book.semesters.length === 0 ? 'No semester has dues yet. Add one under Dues first.' : undefined;
  return (
    <SelectField label="Semester" name="semester" hint={hint} {...field}>
      {!book.has('semester', field.value) && <option value={field.value}>Choose a semester</option>}
      {book.semesters.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}

/** Which accounts and funds the money touches. */
export function MovementFields(props: FieldsProps) {
  const { type, fund } = props.form.values;
  const from = { opening: 'Account', in: 'Into', out: 'Paid from', transfer: 'From', allocation: '' }[type];
  return (
    <>
      {from && <AccountField {...props} name="account" label={from} />}
      {type === 'transfer' ? (
        <AccountField {...props} name="toAccount" label="To" />
      ) : (
        <FundField {...props} name="fund" label={type === 'allocation' ? 'From the fund' : 'Fund'} />
      )}
      {type === 'allocation' && <FundField {...props} name="toFund" label="To the fund" />}
      {type === 'in' && fund === FUNDS.dues && <SemesterField book={props.book} {...props.form.field('semester')} />}
    </>
  );
}

/** Who, what for and when. A `nameless` collection has no one payer. */
export function AboutFields({ book, form, nameless }: FieldsProps & { nameless: boolean }) {
  const { type, userId, party, message } = form.values;
  const hasPayer = type === 'in' && !nameless;
  return (
    <>
      {hasPayer && (
        <PayerPicker
          optional
          hint="Search by name or phone. They get a receipt."
          value={userId}
          name={party}
          onChange={(payer) => {
            form.set('userId', payer?.id ?? '');
            form.set('claim', '');
            // A message's own name for the payer stays.
            if (!message || !party) form.set('party', payer?.name ?? '');
          }}
        />
      )}
      {(type === 'out' || (hasPayer && !userId)) && (
        <TextField
          label={type === 'out' ? 'Payee' : 'Or another payer’s name'}
          optional={type !== 'out'}
          autoComplete="off"
          autoCapitalize="words"
          {...form.field('party')}
        />
      )}
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-[2fr_1fr]">
        <TextField label="Purpose" optional={type !== 'out'} autoComplete="off" {...form.field('purpose')} />
        <TextField
          label="Day"
          type="date"
          min={book.closedThrough ? firstOpenDay('', book.closedThrough) : undefined}
          max={book.today}
          {...form.field('day')}
        />
      </div>
    </>
  );
}

export function MobileMoneyFields({ book, form }: FieldsProps) {
  if (!networkOf(form.values, book.accounts)) return null;
  return (
    <div className="two-columns gap-x-3 gap-y-4">
      {!form.values.message && (
        <TextField
          label="Transaction ID"
          optional
          hint="With it, pasting the message later does not count this money twice."
          className="col-span-2"
          {...AMOUNT_INPUT}
          {...form.field('reference')}
        />
      )}
      <TextField label="Fee" optional {...AMOUNT_INPUT} {...form.field('fee')} />
      <TextField label="Tax" optional {...AMOUNT_INPUT} {...form.field('tax')} />
    </div>
  );
}
