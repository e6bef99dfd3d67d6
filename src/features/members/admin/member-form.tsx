import { checked } from '@/domain/core/checks';
import { readFields } from '@/domain/core/fields';
import type { MemberDetails } from '@/domain/members/members';
import { checkEntry, ENTRY, type Entry } from '@/domain/register/entry';
import type { Place } from '@/domain/register/place';
import { useThisYear } from '@/features/core/clock';
import { DetailFields } from '@/features/core/detail-fields';
import { PhoneField } from '@/features/core/phone-field';
import { Button } from '@/ui/controls/button';
import { INPUTS, TextField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';

interface MemberFormProps {
  initial: MemberDetails;
  submitLabel: string;
  failed: string;
  /** With these it edits the whole entry, three fields abreast on a wide screen. */
  places?: Place[];
  onSubmit(entry: Entry): Promise<void>;
  onCancel(): void;
}

export function MemberForm({ initial, submitLabel, failed, places, onSubmit, onCancel }: MemberFormProps) {
  const thisYear = useThisYear();
  const needsEmail = !places || initial.email !== '';
  const form = useForm({
    initial: readFields(ENTRY, initial),
    check(typed) {
      const { values, problems } = checkEntry(typed, thisYear);
      return checked(values, { ...problems, ...(needsEmail && !values.email && { email: 'Email is required.' }) });
    },
    submit: onSubmit,
    failed,
  });
  return (
    <Form form={form} className={places ? 'p-4 md:grid-cols-3' : undefined}>
      <TextField {...INPUTS.name} autoComplete="off" autoFocus {...form.field('name')} />
      <TextField {...INPUTS.email} autoComplete="off" optional={!needsEmail} {...form.field('email')} />
      <PhoneField autoComplete="off" optional {...form.field('phone')} />
      {places && <DetailFields form={form} places={places} />}
      <div className="col-span-full flex flex-wrap justify-end gap-3">
        <Button look="secondary" onClick={onCancel}>
          Cancel
        </Button>
        <Button type="submit" busy={form.busy}>
          {submitLabel}
        </Button>
      </div>
    </Form>
  );
}
