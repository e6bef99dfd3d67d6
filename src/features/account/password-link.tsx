import { useLocation } from '@tanstack/react-router';
import { Unlink } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Failure } from '@/data/remote/failure';
import { newPasswordProblem } from '@/domain/account/person';
import { checked } from '@/domain/core/checks';
import { Button, ButtonLink } from '@/ui/controls/button';
import { Empty } from '@/ui/feedback/states';
import { toast } from '@/ui/feedback/toast';
import { PasswordField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { BusyServerNotice } from './busy-server-notice';
import { NEW_PASSWORD } from './new-password';

interface PasswordLinkProps {
  submitLabel: string;
  before?: ReactNode;
  after?: ReactNode;
  onSubmit(token: string, password: string): Promise<void>;
}

/** The form behind a reset link or an invitation, whose token follows the # of the address. */
export function PasswordLinkForm({ submitLabel, before, after, onSubmit }: PasswordLinkProps) {
  const token = useLocation().hash;
  const [deadToken, setDeadToken] = useState('');
  const form = useForm({
    initial: { password: '' },
    check: (values) => checked(values, { password: newPasswordProblem(values.password) }),
    submit: ({ password }) => onSubmit(token, password),
    onFailure(error) {
      if (error instanceof Failure && error.fields.token) setDeadToken(token);
      else toast.error('The password was not changed', error.message);
    },
  });
  if (token === deadToken || !token) {
    return (
      <Empty
        icon={Unlink}
        title="This link no longer works"
        action={<ButtonLink to="/forgot-password">Get a new link</ButtonLink>}
      >
        It has expired, was used already, or was cut short.
      </Empty>
    );
  }
  return (
    <Form form={form} className="card p-5 sm:p-6">
      {before}
      <PasswordField {...NEW_PASSWORD} {...form.field('password')} />
      {after}
      <Button type="submit" busy={form.busy}>
        {submitLabel}
      </Button>
      <BusyServerNotice busy={form.busy} />
    </Form>
  );
}
