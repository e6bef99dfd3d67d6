import { checked, dayProblem, oneLine, required } from '@/domain/core/checks';
import { counted } from '@/domain/core/counted';
import { LIMITS } from '@/domain/core/limits';
import type { Choice, Row } from '@/domain/money/messages/row';
import { FUNDS } from '@/domain/money/setup';
import { firstOpenDay } from '@/domain/money/totals';
import { semesterOn } from '@/domain/money/typed-entry';
import { Button, Toolbar } from '@/ui/controls/button';
import { Dialog, DialogActions } from '@/ui/feedback/dialog';
import { SelectField, TextField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { SemesterField } from '../entry-fields';
import { PayerPicker } from '../payer-picker';
import { MessageText, type Tools } from './parts';

const FIELDS = ['fund', 'semester', 'userId', 'day', 'purpose'] as const;
type Values = Record<(typeof FIELDS)[number], string>;

interface ChangeDialogProps {
  rows: Row[];
  tools: Tools;
  onChanged(): void;
  onClose(): void;
}

/** For one payment or many. A field in which they differ starts empty, and only what is changed is applied. */
export function ChangeDialog({ rows, tools: { book, choose, enterByHand }, onChanged, onClose }: ChangeDialogProps) {
  const only = rows.length === 1 ? rows[0] : undefined;
  const fresh = rows.filter(({ state }) => state === 'new');
  const having = (test: (draft: Row['draft']) => unknown): Row[] => fresh.filter(({ draft }) => test(draft));
  // Among many, a claim keeps what its member said, and expenses do not follow gifts into zakat.
  const incoming = having(({ type, claim }) => type === 'in' && (only || !claim));
  const hasIncoming = fresh.some(({ draft }) => draft.type === 'in');
  const applies = {
    fund: hasIncoming ? incoming : having(({ type }) => type === 'out'),
    semester: incoming,
    userId: incoming,
    day: having(({ moment }) => !moment),
    purpose: having(({ type }) => type === 'out'),
  };
  const common = (name: keyof Values): string => {
    const [first = '', ...others] = new Set(applies[name].map(({ draft }) => draft[name]));
    return others.length > 0 ? '' : first;
  };
  const initial = Object.fromEntries(FIELDS.map((name) => [name, common(name)])) as Values;
  const usualSemester = only ? semesterOn(only.draft.day, book.semesters) : '';
  function done(): void {
    onChanged();
    onClose();
  }
  const form = useForm<Values>({
    initial,
    check(typed) {
      const values = { ...typed, purpose: oneLine(typed.purpose) };
      const { day, purpose } = values;
      const future = day > book.today ? 'This day has not come yet.' : undefined;
      return checked(values, {
        day: day === initial.day ? undefined : (dayProblem('Day', day) ?? future),
        purpose: purpose === initial.purpose ? undefined : required('Purpose', purpose, LIMITS.title),
      });
    },
    async submit(values) {
      for (const name of FIELDS.filter((one) => values[one] !== initial[one])) {
        const choice: Choice = { [name]: values[name], ...(name === 'userId' && { claim: '' }) };
        choose(
          applies[name].map(({ id }) => id),
          choice,
        );
      }
      // The fund that is shown may have come from the claim that another payer does not have.
      if (values.userId !== initial.userId && values.fund)
        choose(
          applies.fund.map(({ id }) => id),
          { fund: values.fund },
        );
      done();
    },
    failed: 'Not changed',
  });
  return (
    <Dialog title={only ? 'This payment' : `Change ${counted(rows.length, 'payment')}`} shape="wide" onClose={onClose}>
      <Form form={form}>
        {only && <MessageText texts={only.texts} />}
        {applies.fund.length > 0 && (
          <SelectField
            label="Fund"
            hint={
              applies.fund.length < rows.length
                ? `For ${hasIncoming ? `${counted(incoming.length, 'payment')} in with no claim` : counted(applies.fund.length, 'expense')}.`
                : undefined
            }
            {...form.field('fund')}
          >
            {!initial.fund && <option value="">As each has now</option>}
            {book.funds.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
        )}
        {form.values.fund === FUNDS.dues && applies.semester.length > 0 && (
          <SemesterField book={book} {...form.field('semester')} value={form.values.semester || usualSemester} />
        )}
        {applies.userId.length > 0 && (
          <PayerPicker
            optional
            hint={`Search by name or phone. They get a receipt${only ? '' : ' for each'}.`}
            value={form.values.userId}
            onChange={(payer) => form.set('userId', payer?.id ?? '')}
          />
        )}
        {applies.purpose.length > 0 && <TextField label="Purpose" autoComplete="off" {...form.field('purpose')} />}
        {applies.day.length > 0 && (
          <TextField
            label="Day"
            type="date"
            hint={only ? 'The message has no date.' : `For ${counted(applies.day.length, 'message')} with no date.`}
            min={book.closedThrough ? firstOpenDay('', book.closedThrough) : undefined}
            max={book.today}
            {...form.field('day')}
          />
        )}
        <Toolbar>
          <Button
            look="secondary"
            onClick={() => {
              choose(
                rows.map(({ id }) => id),
                { include: false },
              );
              done();
            }}
          >
            Leave out
          </Button>
          {only?.state === 'new' && (
            <Button
              look="secondary"
              onClick={() => {
                onClose();
                enterByHand({ id: only.id, texts: only.texts, start: only.draft });
              }}
            >
              It means something else
            </Button>
          )}
        </Toolbar>
        <DialogActions onCancel={onClose}>
          <Button type="submit">Done</Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
