import { checkMember, type MemberDetails } from '@/domain/members/members';
import { PhoneField } from '@/features/core/phone-field';
import { Button } from '@/ui/controls/button';
import { INPUTS, TextField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';

interface MemberFormProps {
  initial: MemberDetails;
  submitLabel: string;
  failed: string;
  /** Puts the three fields side by side on a wide screen. */
  wide?: boolean;
  onSubmit(details: MemberDetails): Promise<void>;
  onCancel(): void;
}

export function MemberForm({ initial, submitLabel, failed, wide, onSubmit, onCancel }: MemberFormProps) {
  const { name, email, phone } = initial;
  const form = useForm({
    initial: { name, email, phone },
    check: checkMember,
    submit: onSubmit,
    failed,
  });
  return (
    <Form form={form} className={wide ? 'p-4 md:grid-cols-3' : undefined}>
      <TextField {...INPUTS.name} autoComplete="off" autoFocus {...form.field('name')} />
      <TextField {...INPUTS.email} autoComplete="off" {...form.field('email')} />
      <PhoneField autoComplete="off" optional {...form.field('phone')} />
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
