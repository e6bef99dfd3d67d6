import { useLocation, useNavigate } from '@tanstack/react-router';
import { Unlink } from 'lucide-react';
import { useState } from 'react';
import { resetPassword } from '@/data/account/password';
import { Failure } from '@/data/network/failure';
import { pullSoon } from '@/data/sync/soon';
import { newPasswordProblem } from '@/domain/account';
import { checked } from '@/domain/checks';
import { LIMITS } from '@/domain/limits';
import { Button, ButtonLink } from '@/ui/button';
import { PasswordField } from '@/ui/field';
import { Form, useForm } from '@/ui/form';
import { Page } from '@/ui/page';
import { Empty } from '@/ui/states';
import { toast } from '@/ui/toast';

export default function ResetPasswordPage() {
  const token = useLocation().hash;
  const navigate = useNavigate();
  const [deadToken, setDeadToken] = useState('');
  const form = useForm({
    initial: { password: '' },
    check: (values) => checked(values, { password: newPasswordProblem(values.password) }),
    async submit({ password }) {
      await resetPassword(token, password);
      // A session on this phone has just ended with the old password.
      pullSoon();
      toast.success('Password changed', 'Sign in with the new one.');
      await navigate({ to: '/signin', replace: true });
    },
    onFailure(error) {
      if (error instanceof Failure && error.fields.token) setDeadToken(token);
      else toast.error('The password was not changed', error.message);
    },
  });
  return (
    <Page title="Choose a new password" width="narrow">
      {token === deadToken || !token ? (
        <Empty
          icon={Unlink}
          title="This link no longer works"
          action={<ButtonLink to="/forgot-password">Get a new link</ButtonLink>}
        >
          It has expired, was used already, or was cut short.
        </Empty>
      ) : (
        <Form form={form} className="card p-5 sm:p-6">
          <PasswordField
            label="New password"
            hint={`At least ${LIMITS.shortestPassword} characters.`}
            autoComplete="new-password"
            {...form.field('password')}
          />
          <Button type="submit" busy={form.busy}>
            Change password
          </Button>
        </Form>
      )}
    </Page>
  );
}
