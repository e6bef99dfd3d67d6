import { useNavigate } from '@tanstack/react-router';
import { Loading } from '@/ui/feedback/states';
import { toast } from '@/ui/feedback/toast';
import { Page } from '@/ui/layout/page';
import { confirmTakeOver } from './confirm-loss';
import { returnFromGoogle } from './google';
import { useNext } from './next-address';
import { useOnce } from './use-once';

const REPLACED = 'Your old password no longer works. Use Google from now on, or reset it.';

export default function GoogleReturnPage() {
  const navigate = useNavigate();
  const { goOn } = useNext();
  useOnce(async () => {
    try {
      const { signedIn, next, passwordReplaced } = await returnFromGoogle(
        new URLSearchParams(location.search),
        confirmTakeOver,
      );
      if (signedIn) {
        toast.success('Signed in with Google!', passwordReplaced ? REPLACED : undefined);
        return goOn(next);
      }
    } catch (error) {
      toast.error('Google sign-in failed.', (error as Error).message);
    }
    await navigate({ to: '/signin', replace: true });
  });
  return (
    <Page title="Signing in with Google" width="narrow">
      <Loading />
    </Page>
  );
}
