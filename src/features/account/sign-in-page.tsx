import { Link } from '@tanstack/react-router';
import { useSession } from '@/data/session/session';
import { checkSignIn } from '@/domain/account/person';
import { isOfficer } from '@/domain/core/permissions';
import { Button } from '@/ui/controls/button';
import { Notice } from '@/ui/feedback/notice';
import { toast } from '@/ui/feedback/toast';
import { INPUTS, PasswordField, TextField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { Page } from '@/ui/layout/page';
import { Agreement } from './agreement';
import { BusyServerNotice } from './busy-server-notice';
import { confirmTakeOver } from './confirm-loss';
import { GoogleButton } from './google-button';
import { useNext } from './next-address';
import { INVALID_SIGN_IN, signIn } from './password';

export default function SignInPage() {
  const { member, expired } = useSession();
  const { next, goOn } = useNext();
  const closedPage = isOfficer(member) ? 'That page is not among your duties.' : 'That page is for admins.';
  const form = useForm({
    initial: { email: expired && member ? member.email : '', password: '' },
    check: checkSignIn,
    async submit(credentials) {
      if (!(await signIn(credentials, confirmTakeOver))) return;
      toast.success('Signed in successfully!');
      goOn();
    },
    failed: ({ message }) => (message === INVALID_SIGN_IN ? message : 'Could not sign in'),
  });
  return (
    <Page title="Sign in" lead="Welcome back." width="narrow">
      {expired && !member && (
        <Notice className="mb-4">
          This phone was signed out, as happens when a password or an email is changed. Whatever it had not sent is
          kept, and goes once you sign in.
        </Notice>
      )}
      {member && !form.busy && (
        <Notice className="mb-4">
          {expired ? (
            'Your session has ended. What is saved on this phone is still here, and will be sent once you sign in.'
          ) : (
            <>
              You are signed in as <bdi className="font-semibold">{member.name}</bdi>.{' '}
              {next?.startsWith('/admin') ? closedPage : 'Use this form to change account.'}
            </>
          )}
        </Notice>
      )}
      <Form form={form} className="card p-5 sm:p-6">
        <TextField {...INPUTS.email} autoComplete="username" {...form.field('email')} />
        <PasswordField label="Password" autoComplete="current-password" {...form.field('password')} />
        <Link to="/forgot-password" className="link -my-2 flex min-h-11 items-center justify-self-end text-sm">
          Forgot password?
        </Link>
        <Button type="submit" busy={form.busy}>
          Sign in
        </Button>
        <BusyServerNotice busy={form.busy} />
        <GoogleButton next={next}>
          <Agreement by="continuing with Google" />
        </GoogleButton>
      </Form>
      <p className="mt-5 text-center text-muted">
        New here?{' '}
        <Link to="/signup" search={{ next }} className="link py-3">
          Sign up
        </Link>
      </p>
    </Page>
  );
}
