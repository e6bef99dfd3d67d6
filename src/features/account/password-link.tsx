import { Link, useLocation } from '@tanstack/react-router';
import { Unlink } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { asFailure } from '@/data/remote/failure';
import { type Credentials, emailProblem, newPasswordProblem, tidyEmail } from '@/domain/account/person';
import { checked } from '@/domain/core/checks';
import { Button, ButtonLink } from '@/ui/controls/button';
import { Empty } from '@/ui/feedback/states';
import { INPUTS, PasswordField, TextField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { BusyServerNotice } from './busy-server-notice';
import { NEW_PASSWORD } from './new-password';
import { linkWorks } from './password';

interface PasswordLinkProps {
  submitLabel: string;
  /** The account's, to show. If it is empty, the form asks for one. */
  email?: string;
  after?: ReactNode;
  onSubmit(token: string, credentials: Credentials): Promise<void>;
}

/** The form behind a reset link or an invitation, whose token follows the # of the address. */
export function PasswordLinkForm({ submitLabel, email, after, onSubmit }: PasswordLinkProps) {
  const token = useLocation().hash;
  const [deadToken, setDeadToken] = useState('');
  useEffect(() => {
    // With no answer the form stays, and sending it finds out.
    if (token)
      linkWorks(token).then(
        (works) => works || setDeadToken(token),
        () => undefined,
      );
  }, [token]);
  const form = useForm({
    initial: { email: '', password: '' },
    check({ email: typed, password }) {
      const values = { email: email || tidyEmail(typed), password };
      return checked(values, {
        email: email === '' ? emailProblem(values.email) : undefined,
        password: newPasswordProblem(password),
      });
    },
    submit: (credentials) =>
      onSubmit(token, credentials).catch((error) =>
        asFailure(error).fields.token ? setDeadToken(token) : Promise.reject(error),
      ),
    failed: 'The password was not changed',
  });
  if (token === deadToken || !token) {
    return (
      <Empty
        icon={Unlink}
        title="This link no longer works"
        action={<ButtonLink to="/forgot-password">Get a new link</ButtonLink>}
      >
        It has expired, was used, replaced or withdrawn, or was cut short. If you have chosen a password with it,{' '}
        <Link to="/signin" className="link">
          sign in
        </Link>
        .
      </Empty>
    );
  }
  return (
    <Form form={form} className="card p-5 sm:p-6">
      {email && <TextField label="Email" autoComplete="username" readOnly value={email} />}
      {email === '' && <TextField {...INPUTS.email} hint="You will sign in with it." {...form.field('email')} />}
      <PasswordField {...NEW_PASSWORD} {...form.field('password')} />
      {after}
      <Button type="submit" busy={form.busy}>
        {submitLabel}
      </Button>
      <BusyServerNotice busy={form.busy} />
    </Form>
  );
}
