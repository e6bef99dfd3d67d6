import { useLocation, useNavigate } from '@tanstack/react-router';
import { jwtDecode } from 'jwt-decode';
import type { Credentials } from '@/domain/account/person';
import { toast } from '@/ui/feedback/toast';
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
  async function accept(token: string, credentials: Credentials): Promise<void> {
    const { signedIn } = await acceptInvitation(token, credentials, confirmTakeOver);
    if (signedIn) toast.success('Signed in successfully!');
    else toast.success('Your password is set', 'Sign in with it.');
    await navigate({ to: signedIn ? '/' : '/signin', replace: true });
  }
  return (
    <Page
      title="Welcome"
      lead={
        email
          ? 'The committee has made you an account. Choose its password.'
          : 'You are on our register. Give your email and choose a password to make it your account.'
      }
      width="narrow"
    >
      <PasswordLinkForm
        submitLabel="Set password and sign in"
        email={email}
        after={<Agreement by="setting a password" />}
        onSubmit={accept}
      />
    </Page>
  );
}
