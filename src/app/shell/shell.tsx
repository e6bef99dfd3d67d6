import { Outlet } from '@tanstack/react-router';
import { useEffect, useMemo } from 'react';
import { useMember, useSession } from '@/data/session/session';
import { useSettings } from '@/data/store/site';
import { logoPath } from '@/domain/settings/settings';
import { useSignOut } from '@/features/account/use-sign-out';
import type { Feature } from '@/features/core/define-feature';
import { useCartCount } from '@/features/shop/cart/cart';
import { ConfirmHost } from '@/ui/feedback/confirm';
import { Toaster, toast } from '@/ui/feedback/toast';
import { SiteName } from '@/ui/layout/page';
import { SiteLogo } from '@/ui/media/logo';
import { Dock } from './dock';
import { Footer } from './footer';
import { Frame } from './frame';
import { MenusContext, menusFor } from './menus';
import { announceAnswers } from './write-words';

export function Shell({ features }: { features: Feature[] }) {
  const { name, logo } = useSettings();
  const logoAddress = logoPath(logo, 96);
  const member = useMember();
  const removed = useSession((session) => session.removed);
  const cartCount = useCartCount();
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

  const menus = useMemo(() => menusFor(features, member), [features, member]);
  return (
    <SiteName value={name}>
      <SiteLogo value={logoAddress}>
        <MenusContext value={menus}>
          <Frame
            name={name}
            signedIn={member !== null}
            cartCount={cartCount}
            onSignOut={signOut}
            footer={<Footer />}
            dock={<Dock />}
          >
            <Outlet />
          </Frame>
        </MenusContext>
      </SiteLogo>
      <ConfirmHost />
      <Toaster />
    </SiteName>
  );
}
