import { Outlet, type ParsedLocation, redirect } from '@tanstack/react-router';
import { CloudOff } from 'lucide-react';
import { isAdmin, useMember, useSession } from '@/data/session/session';
import { useOnline } from '@/data/sync/status';
import type { Member } from '@/domain/core/kinds';
import { keepsShop } from '@/domain/core/permissions';
import { Notice } from '@/ui/feedback/notice';
import { Loading } from '@/ui/feedback/states';
import { toast } from '@/ui/feedback/toast';

interface Visit {
  location: ParsedLocation;
  preload: boolean;
}

// These only choose the screen. The server's rules are what protect the data.
function sendToSignIn({ location, preload }: Visit): never {
  if (!preload) toast.warning('Please sign in to access this page');
  throw redirect({ to: '/signin', search: { next: location.href }, replace: true });
}

export function requireMember(visit: Visit): void {
  if (!useSession.getState().member) sendToSignIn(visit);
}

const SHOP_SCREENS = /^\/admin(\/(orders|delivery-list|upload|manageProduct|edit-product\/\w+))?\/?$/i;

export function mayOpen(member: Member | null, adminPath: string): boolean {
  return isAdmin(member) || (keepsShop(member?.role) && SHOP_SCREENS.test(adminPath));
}

/** Unlike a member's, an admin's screens are no use with an expired session. */
export function requireAdmin(visit: Visit): void {
  const { member, expired } = useSession.getState();
  if (!mayOpen(member, visit.location.pathname) || expired) sendToSignIn(visit);
}

/** The key starts every screen afresh when another tab signs in as someone else. */
export function MemberArea() {
  const member = useMember();
  return member ? <Outlet key={member.id} /> : <Loading />;
}

export function AdminArea() {
  const online = useOnline();
  if (!keepsShop(useMember()?.role)) return <Loading />;
  return (
    <>
      {!online && (
        <div className="page pt-4 print:hidden">
          <Notice tone="warning" icon={CloudOff} title="You are offline">
            Admin screens need a connection. What you have typed is kept.
          </Notice>
        </div>
      )}
      <Outlet />
    </>
  );
}
