import { useLocation } from '@tanstack/react-router';
import { CloudOff, MailCheck, Unlink } from 'lucide-react';
import { useState } from 'react';
import { asFailure, OFFLINE } from '@/data/remote/failure';
import { Button, ButtonLink } from '@/ui/controls/button';
import { Empty, Loading } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { useOnce } from './use-once';
import { confirmVerification } from './verification';

export default function VerifyEmailPage() {
  const token = useLocation().hash;
  const [outcome, setOutcome] = useState<'verified' | 'dead' | 'offline'>();
  function verify(): void {
    setOutcome(undefined);
    confirmVerification(token).then(
      () => setOutcome('verified'),
      (error) => setOutcome(asFailure(error).status ? 'dead' : 'offline'),
    );
  }
  useOnce(verify);
  return (
    <Page title="Verify your email" width="narrow">
      {!outcome && <Loading />}
      {outcome === 'verified' && (
        <Empty icon={MailCheck} title="Your email is verified" action={<ButtonLink to="/">Continue</ButtonLink>} />
      )}
      {outcome === 'dead' && (
        <Empty
          icon={Unlink}
          title="This link no longer works"
          action={<ButtonLink to="/profile">Go to your profile</ButtonLink>}
        >
          You can ask for a new one there.
        </Empty>
      )}
      {outcome === 'offline' && (
        <Empty icon={CloudOff} title="Not verified yet" action={<Button onClick={verify}>Try again</Button>}>
          {OFFLINE}
        </Empty>
      )}
    </Page>
  );
}
