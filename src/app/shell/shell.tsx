import { Outlet } from '@tanstack/react-router';
import { useEffect } from 'react';
import { useCartCount } from '@/data/cart';
import { isAdmin, useMember, useSession } from '@/data/session';
import { useSettings } from '@/data/site';
import { useSignOut } from '@/features/account/use-sign-out';
import { ConfirmHost } from '@/ui/confirm';
import { SiteName } from '@/ui/page';
import { Toaster, toast } from '@/ui/toast';
import { Dock } from './dock';
import { Footer } from './footer';
import { Frame } from './frame';
import { announceAnswers } from './write-words';

export function Shell() {
  const { name } = useSettings();
  const member = useMember();
  const removed = useSession((session) => session.removed);
  const cartCount = useCartCount();
  const signOut = useSignOut();
  useEffect(announceAnswers, []);
  useEffect(() => {
    if (!removed) return;
    toast.warning('This account was deleted', 'Its data has been removed from this phone.');
    useSession.setState({ removed: false });
  }, [removed]);

  const viewer = isAdmin(member) ? 'admin' : member ? 'member' : 'guest';
  return (
    <SiteName value={name}>
      <Frame name={name} viewer={viewer} cartCount={cartCount} onSignOut={signOut} footer={<Footer />} dock={<Dock />}>
        <Outlet />
      </Frame>
      <ConfirmHost />
      <Toaster />
    </SiteName>
  );
}
