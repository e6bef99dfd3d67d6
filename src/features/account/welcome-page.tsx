import { useLocation, useNavigate } from '@tanstack/react-router';
import { jwtDecode } from 'jwt-decode';
import { toast } from '@/ui/feedback/toast';
import { TextField } from '@/ui/forms/field';
import { Page } from '@/ui/layout/page';
import { Agreement } from './agreement';
import { confirmTakeOver } from './confirm-loss';
import { acceptInvitation } from './password';
import { PasswordLinkForm } from './password-link';

/** Read from the token unverified, only to show it and to sign in with. The server verifies the token. */
function emailIn(token: string): string {
  try {
    return jwtDecode<{ login?: string }>(token).login ?? '';
  } catch {
    return '';
  }
}

export default function WelcomePage() {
  const navigate = useNavigate();
  const email = emailIn(useLocation().hash);
  async function accept(token: string, password: string): Promise<void> {
    const { signedIn } = await acceptInvitation(token, { email, password }, confirmTakeOver);
    if (signedIn) toast.success('Signed in successfully!');
    else toast.success('Your password is set', 'Sign in with it.');
    await navigate({ to: signedIn ? '/' : '/signin', replace: true });
  }
  return (
    <Page title="Welcome" lead="The committee has made you an account. Choose its password." width="narrow">
      <PasswordLinkForm
        submitLabel="Set password and sign in"
        before={<TextField label="Email" autoComplete="username" readOnly value={email} />}
        after={<Agreement by="setting a password" />}
        onSubmit={accept}
      />
    </Page>
  );
}
