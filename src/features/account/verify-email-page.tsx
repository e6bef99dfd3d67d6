import { useLocation } from '@tanstack/react-router';
import { CloudOff, MailCheck, Unlink } from 'lucide-react';
import { useState } from 'react';
import { asFailure, Failure } from '@/data/remote/failure';
import { Button, ButtonLink } from '@/ui/controls/button';
import { Empty, Loading } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { useOnce } from './use-once';
import { confirmVerification } from './verification';

export default function VerifyEmailPage() {
  const token = useLocation().hash;
  const [outcome, setOutcome] = useState<'verified' | 'dead' | Failure>();
  function verify(): void {
    setOutcome(undefined);
    confirmVerification(token).then(
      () => setOutcome('verified'),
      (error) => setOutcome(asFailure(error).status === 400 ? 'dead' : asFailure(error)),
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
          You can ask for a new one on your profile.
        </Empty>
      )}
      {outcome instanceof Failure && (
        <Empty
          icon={CloudOff}
          title={outcome.mayHaveGoneThrough ? 'This may have gone through' : 'Not verified yet'}
          action={<Button onClick={verify}>Try again</Button>}
        >
          {outcome.message}
        </Empty>
      )}
    </Page>
  );
}
