import { MailCheck } from 'lucide-react';
import { useState } from 'react';
import { useSite } from '@/data/store/site';
import { pullSoon } from '@/data/sync/start';
import { emailProblem, tidyEmail } from '@/domain/account/person';
import { checked } from '@/domain/core/checks';
import { formatPhone } from '@/domain/core/phone';
import { mailGoesOut, type Services } from '@/domain/settings/settings';
import { Button } from '@/ui/controls/button';
import { Notice } from '@/ui/feedback/notice';
import { INPUTS, TextField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { Page } from '@/ui/layout/page';
import { requestPasswordReset } from './password';

function whyNoMail({ mail, mailDown }: Services): string {
  if (!mail) return 'This site sends no email.';
  return mailDown
    ? 'Our email is not going out at the moment, so your link may be late.'
    : 'We have reached our daily limit of email, so your link may be late or not come.';
}

export default function ForgotPasswordPage() {
  const { services, settings } = useSite();
  const [askedFor, setAskedFor] = useState('');
  const form = useForm({
    initial: { email: '' },
    check: ({ email }) => checked({ email: tidyEmail(email) }, { email: emailProblem(tidyEmail(email)) }),
    async submit({ email }) {
      await requestPasswordReset(email);
      setAskedFor(email);
      // Pull again to learn whether mail is down: a refused connection shows at once, and a time-out within 30 seconds.
      for (const seconds of [2, 5, 30]) setTimeout(pullSoon, seconds * 1000);
    },
    failed: 'Failed to send reset email. Try again.',
  });
  const committee = [formatPhone(settings.contactPhone), settings.contactEmail].filter(Boolean).join(' or ');
  const reach = committee && ` Reach them at ${committee}.`;
  const going = mailGoesOut(services) && !services.mailFull;
  return (
    <Page
      title="Forgot password"
      lead="Get a link to choose a new one."
      back={{ to: '/signin', label: 'Sign in' }}
      width="narrow"
    >
      <Form form={form} className="card p-5 sm:p-6">
        <TextField {...INPUTS.email} {...form.field('email')} />
        <Button type="submit" busy={form.busy}>
          {services.mail ? 'Send reset link' : 'Request a reset link'}
        </Button>
        {askedFor && going && (
          <Notice icon={MailCheck} title="Check your inbox">
            If {askedFor} has an account, we will email it a link. Look in Spam too. Asking again within two minutes
            sends no second one. If none comes, ask the committee for a link.{reach}
          </Notice>
        )}
        {askedFor && !going && (
          <Notice title="Ask the committee for your link">
            {whyNoMail(services)} An admin can send you the link, by WhatsApp for example.{reach}
          </Notice>
        )}
      </Form>
    </Page>
  );
}
