import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { submitWrite } from '@/data/outbox/submit';
import { useRecords } from '@/data/store/use-records';
import type { Problems } from '@/domain/core/checks';
import { checkDeskForm, type DeskForm as Values } from '@/domain/register/entry';
import { useThisYear } from '@/features/core/clock';
import { DetailFields } from '@/features/core/detail-fields';
import { PhoneField } from '@/features/core/phone-field';
import { FieldError, INPUTS, TextField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';

interface DeskFormProps {
  initial: Values;
  /** The refused registration that this form corrects. */
  corrects?: { id: string; problems: Problems | undefined; college: string; hall: string };
  autoFocus: boolean;
  className?: string;
  onChange?(values: Values): void;
  /** `id` is the write's. */
  onSaved(name: string, id: string): void;
  /** The buttons. */
  children: ReactNode;
}

export function DeskForm({ initial, corrects, autoFocus, className, onChange, onSaved, children }: DeskFormProps) {
  const thisYear = useThisYear();
  const places = useRecords('campusPlaces').value?.items ?? [];
  const nameOf = (id: string): string | undefined => places.find((place) => place.id === id)?.name;
  const form = useForm({
    initial,
    problems: corrects?.problems,
    check: (typed) => checkDeskForm(typed, thisYear),
    async submit({ agreed, ...person }) {
      const college = nameOf(person.collegeId) ?? corrects?.college ?? '';
      const hall = nameOf(person.hallId) ?? corrects?.hall ?? '';
      const id = await submitWrite('person.register', { person, college, hall, agreed }, { replaces: corrects?.id });
      onSaved(person.name, id);
    },
    onChange,
    failed: 'This person was not saved',
  });
  const agreed = form.field('agreed');
  return (
    <Form form={form} className={className}>
      <TextField {...INPUTS.name} autoComplete="off" autoFocus={autoFocus} {...form.field('name')} />
      <div className="two-columns items-end gap-x-3 gap-y-4 has-aria-invalid:items-start sm:grid-cols-3">
        <TextField
          {...INPUTS.email}
          autoComplete="off"
          className="col-span-full sm:col-span-2"
          {...form.field('email')}
        />
        <PhoneField autoComplete="off" {...form.field('phone')} />
        <DetailFields form={form} places={places} />
      </div>
      <div>
        <label className="flex cursor-pointer gap-3 rounded-xl bg-sunken p-3.5 text-sm">
          <input
            type="checkbox"
            name="agreed"
            checked={agreed.value}
            aria-invalid={Boolean(agreed.error)}
            onChange={({ target }) => agreed.onChange(target.checked)}
            className="size-6 shrink-0 accent-primary"
          />
          <span>
            <span className="font-semibold">They agree</span> that the association keeps these details, which show their
            religion, as its{' '}
            <Link to="/privacy" className="link">
              privacy notice
            </Link>{' '}
            says.
          </span>
        </label>
        {agreed.error && <FieldError>{agreed.error}</FieldError>}
      </div>
      {children}
    </Form>
  );
}
