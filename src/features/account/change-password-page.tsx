import { Link, useNavigate } from '@tanstack/react-router';
import { useMember } from '@/data/session/session';
import { newPasswordProblem } from '@/domain/account/person';
import { checked } from '@/domain/core/checks';
import { Button } from '@/ui/controls/button';
import { toast } from '@/ui/feedback/toast';
import { PasswordField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { Page } from '@/ui/layout/page';
import { BusyServerNotice } from './busy-server-notice';
import { NEW_PASSWORD } from './new-password';
import { changePassword } from './password';

export default function ChangePasswordPage() {
  const member = useMember();
  const navigate = useNavigate();
  const form = useForm({
    initial: { oldPassword: '', password: '' },
    check: (values) =>
      checked(values, {
        oldPassword: values.oldPassword ? undefined : 'Your current password is required.',
        password: newPasswordProblem(values.password),
      }),
    async submit({ oldPassword, password }) {
      if (!member) return;
      const { signedIn } = await changePassword(member, oldPassword, password);
      toast.success(
        'Password changed',
        signedIn ? 'Your other phones need to sign in again.' : 'Sign in with the new one.',
      );
      await navigate({ to: signedIn ? '/profile' : '/signin', replace: true });
    },
    failed: 'The password was not changed',
  });
  return (
    <Page title="Change password" back={{ to: '/profile', label: 'Profile' }} width="narrow">
      <Form form={form} className="card p-5 sm:p-6">
        <PasswordField label="Current password" autoComplete="current-password" {...form.field('oldPassword')} />
        <PasswordField {...NEW_PASSWORD} {...form.field('password')} />
        <Button type="submit" busy={form.busy}>
          Change password
        </Button>
        <BusyServerNotice busy={form.busy} />
      </Form>
      <p className="mt-5 text-center text-muted">
        Forgot it, or only use Google?{' '}
        <Link to="/forgot-password" className="link py-3">
          Get a link
        </Link>
      </p>
    </Page>
  );
}
