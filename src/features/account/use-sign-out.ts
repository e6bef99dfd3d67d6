import { useNavigate } from '@tanstack/react-router';
import { toast } from '@/ui/feedback/toast';
import { confirmSignOut } from './confirm-loss';

export function useSignOut(): () => Promise<void> {
  const navigate = useNavigate();
  return async () => {
    try {
      const { countUnsent, signOut } = await import('@/data/session/change-account');
      const unsent = await countUnsent();
      if (unsent > 0 && !(await confirmSignOut(unsent))) return;
      // Home first, or this screen's guard would ask them to sign in.
      await navigate({ to: '/' });
      await signOut();
      toast.success('Signed out successfully');
    } catch (error) {
      console.error(error);
      toast.error('Logout failed');
    }
  };
}
