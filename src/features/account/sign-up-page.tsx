import { Link } from '@tanstack/react-router';
import { Failure } from '@/data/remote/failure';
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
      if (!(await signUp(details, confirmTakeOver))) return;
      toast.success('Account created!');
      goOn();
    },
    onFailure(error) {
      const byField = error instanceof Failure && Object.keys(error.fields).length > 0;
      toast.error('Signup failed.', byField ? undefined : error.message);
    },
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
