import { Outlet } from '@tanstack/react-router';
import { useEffect } from 'react';
import { useSession } from '@/data/session/session';
import { useSettings } from '@/data/store/site';
import { logoPath } from '@/domain/settings/settings';
import { useSignOut } from '@/features/account/use-sign-out';
import type { Feature } from '@/features/core/define-feature';
import { ConfirmHost } from '@/ui/feedback/confirm';
import { Toaster, toast } from '@/ui/feedback/toast';
import { Later } from '@/ui/layout/later';
import { Dock } from './dock';
import { Footer } from './footer';
import { Frame } from './frame';
import { announceAnswers } from './write-words';

export function Shell({ features }: { features: Feature[] }) {
  const { logo } = useSettings();
  const logoAddress = logoPath(logo, 96);
  const removed = useSession((session) => session.removed);
  const signOut = useSignOut();
  useEffect(announceAnswers, []);
  // The service worker's cached index.html may name an older logo as the tab's icon.
  useEffect(() => {
    document.querySelector('link[rel=icon]')?.setAttribute('href', logoAddress ?? '/icons/logo.svg');
  }, [logoAddress]);
  useEffect(() => {
    if (!removed) return;
    toast.warning('This account was deleted', 'Its data has been removed from this phone.');
    useSession.setState({ removed: false });
  }, [removed]);

  return (
    <>
      <Frame
        features={features}
        onSignOut={signOut}
        footer={
          <Later>
            <Footer />
          </Later>
        }
        dock={<Dock />}
      >
        <Outlet />
      </Frame>
      <ConfirmHost />
      <Toaster />
    </>
  );
}
