import type { Versioned } from '@/data/remote/admin/save-edit';
import { formatLongDay } from '@/domain/core/calendar';
import { readFields } from '@/domain/core/fields';
import { formatMoney, readAmount } from '@/domain/core/money';
import {
  ACCOUNT,
  ACCOUNT_TYPES,
  ACCOUNTS,
  type Account,
  type AccountType,
  checkAccount,
  checkFund,
  FUND,
  FUNDS,
  type Fund,
  isNetwork,
} from '@/domain/money/setup';
import { EditForm, useEditForm } from '@/features/core/admin/edit/edit-form';
import { WALL_LABEL, WallSwitch } from '@/features/core/admin/wall-switch';
import { PhoneField } from '@/features/core/phone-field';
import { Button } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { Switch } from '@/ui/controls/switch';
import { DialogActions } from '@/ui/feedback/dialog';
import { TextArea, TextField } from '@/ui/forms/field';
import { AMOUNT_INPUT } from './offline/entry-fields';

interface SetupFormProps<Item> {
  /** Undefined for a new one. */
  record: Versioned<Item> | undefined;
  restart(): void;
  onClose(): void;
}

function Buttons({ busy, onClose }: { busy: boolean; onClose(): void }) {
  return (
    <DialogActions onCancel={onClose}>
      <Button type="submit" busy={busy}>
        Save
      </Button>
    </DialogActions>
  );
}

const TYPES = Object.entries(ACCOUNT_TYPES).map(([value, label]) => ({ value: value as AccountType, label }));

export function AccountForm({ record, restart, onClose }: SetupFormProps<Account>) {
  const form = useEditForm({
    collection: 'bookAccounts',
    record,
    toForm: (account) => readFields(ACCOUNT, account),
    toRecord: (typed) => checkAccount(typed).values,
    problems: (typed) => checkAccount(typed).problems,
    words: {
      name: 'Name',
      retired: 'No longer used',
      number: {
        label: 'Where members pay',
        with: ['merchantCode', 'payee'],
        show: ({ number, merchantCode, payee }) =>
          [number, merchantCode, payee].filter(Boolean).join(', ') || 'Nowhere',
      },
    },
    saved: 'Account saved',
    failed: 'The account was not saved',
    onDone: onClose,
  });
  return (
    <EditForm form={form} restart={restart}>
      <TextField label="Name" autoComplete="off" {...form.field('name')} />
      {!record && <Choices label="Type" hint="It cannot be changed later." options={TYPES} {...form.field('type')} />}
      {isNetwork(form.values.type) && (
        <>
          <PhoneField
            label="Number"
            optional
            autoComplete="off"
            hint="Members are told to send money here. Admins see each change."
            {...form.field('number')}
          />
          <TextField label="Merchant code" optional {...AMOUNT_INPUT} {...form.field('merchantCode')} />
          <TextField
            label="The name that payers see"
            hint="As the operator shows it before they enter their PIN."
            autoComplete="off"
            {...form.field('payee')}
          />
        </>
      )}
      {record && record.id !== ACCOUNTS.cash && (
        <div>
          <Switch label="No longer used" {...form.field('retired')} />
          <p className="text-sm text-muted">Members are not offered it, and it leaves your forms once it is empty.</p>
        </div>
      )}
      <Buttons busy={form.busy} onClose={onClose} />
    </EditForm>
  );
}

type TypedFund = Omit<typeof FUND, 'target'> & { target: string };

function readFund(typed: TypedFund) {
  const target = readAmount('Target', typed.target, 1);
  const { values, problems } = checkFund({ ...typed, target: target.amount || 0 });
  return { values, problems: { ...problems, ...(typed.type === 'appeal' && { target: target.problem }) } };
}

export function FundForm({ record, restart, onClose }: SetupFormProps<Fund>) {
  const form = useEditForm({
    collection: 'bookFunds',
    record,
    toForm: (fund): TypedFund => ({ ...readFields(FUND, fund), target: String(fund?.target || '') }),
    toRecord: (typed) => readFund(typed).values,
    problems: (typed) => readFund(typed).problems,
    words: {
      name: 'Name',
      about: 'Description',
      target: { label: 'Target', show: ({ target }) => formatMoney(target) },
      endsOn: { label: 'Last day', show: ({ endsOn }) => formatLongDay(endsOn) },
      onWall: WALL_LABEL,
    },
    saved: record ? 'Fund saved' : 'Appeal begun',
    failed: 'The fund was not saved',
    onDone: onClose,
  });
  return (
    <EditForm form={form} restart={restart}>
      <TextField label="Name" autoComplete="off" readOnly={record?.id === FUNDS.zakat} {...form.field('name')} />
      <TextArea label="Description" optional rows={3} hint="All members can read it." {...form.field('about')} />
      {form.values.type === 'appeal' && (
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
          <TextField label="Target (UGX)" {...AMOUNT_INPUT} {...form.field('target')} />
          <TextField label="Last day" type="date" {...form.field('endsOn')} />
        </div>
      )}
      {form.values.type === 'appeal' && (
        <WallSwitch publishes="its name, description, target, last day and amount raised" {...form.field('onWall')} />
      )}
      <Buttons busy={form.busy} onClose={onClose} />
    </EditForm>
  );
}
