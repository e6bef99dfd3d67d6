import { Link } from '@tanstack/react-router';
import { checkSignUp } from '@/domain/account/person';
import { PhoneField } from '@/features/core/phone-field';
import { Button } from '@/ui/controls/button';
import { toast } from '@/ui/feedback/toast';
import { INPUTS, PasswordField, TextField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { Page } from '@/ui/layout/page';
import { Agreement } from './agreement';
import { BusyServerNotice } from './busy-server-notice';
import { confirmTakeOver } from './confirm-loss';
import { GoogleButton } from './google-button';
import { NEW_PASSWORD } from './new-password';
import { useNext } from './next-address';
import { signUp } from './password';

export default function SignUpPage() {
  const { next, goOn } = useNext();
  const form = useForm({
    initial: { name: '', phone: '', email: '', password: '' },
    check: checkSignUp,
    async submit(details) {
      const { created, signedIn } = await signUp(details, confirmTakeOver);
      if (created) toast.success('Account created!', signedIn ? undefined : 'You are not signed in to it yet.');
      else
        toast.info(
          'This account exists already',
          signedIn ? 'You are signed in. Its name and phone are unchanged.' : undefined,
        );
      if (signedIn) goOn();
    },
    failed: 'Signup failed.',
  });
  return (
    <Page title="Sign up" lead="Prayer times, events and more, even with no data." width="narrow">
      <Form form={form} className="card p-5 sm:p-6">
        <TextField {...INPUTS.name} {...form.field('name')} />
        <PhoneField {...form.field('phone')} />
        <TextField {...INPUTS.email} {...form.field('email')} />
        <PasswordField {...NEW_PASSWORD} label="Password" {...form.field('password')} />
        <Agreement by="signing up" />
        <Button type="submit" busy={form.busy} className="mt-1">
          Create account
        </Button>
        <BusyServerNotice busy={form.busy} />
        <GoogleButton next={next} />
      </Form>
      <p className="mt-5 text-center text-muted">
        Already a member?{' '}
        <Link to="/signin" search={{ next }} className="link py-3">
          Sign in
        </Link>
      </p>
    </Page>
  );
}
