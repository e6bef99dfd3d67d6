import { useNavigate } from '@tanstack/react-router';
import { pullSoon } from '@/data/sync/start';
import { toast } from '@/ui/feedback/toast';
import { Page } from '@/ui/layout/page';
import { resetPassword } from './password';
import { PasswordLinkForm } from './password-link';

export default function ResetPasswordPage() {
  const navigate = useNavigate();
  async function reset(token: string, { password }: { password: string }): Promise<void> {
    await resetPassword(token, password);
    // Changing the password has ended any session that this phone had.
    pullSoon();
    toast.success('Password changed', 'Sign in with the new one.');
    await navigate({ to: '/signin', replace: true });
  }
  return (
    <Page title="Choose a new password" width="narrow">
      <PasswordLinkForm submitLabel="Change password" onSubmit={reset} />
    </Page>
  );
}
