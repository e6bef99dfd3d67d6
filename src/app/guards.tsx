import { Outlet, type ParsedLocation, redirect, useMatches } from '@tanstack/react-router';
import { CloudOff } from 'lucide-react';
import { useEffect } from 'react';
import { dropEndedRights, useMember, useSession } from '@/data/session/session';
import { keepOfflineScreens } from '@/data/store/keep-screens';
import { useOnline } from '@/data/sync/status';
import { useNow } from '@/features/core/clock';
import type { Access } from '@/features/core/define-feature';
import { Notice } from '@/ui/feedback/notice';
import { Loading } from '@/ui/feedback/states';
import { toast } from '@/ui/feedback/toast';
import { mayOpen, whyClosed } from './may-open';

interface Visit {
  location: ParsedLocation;
  preload: boolean;
}

/** A route's `beforeLoad`. */
export function guard(access: Access): (visit: Visit) => void {
  return ({ location, preload }) => {
    const why = whyClosed(useSession.getState(), access);
    if (!why) return;
    if (!preload) toast.warning(why);
    throw redirect({ to: '/signin', search: { next: location.href }, replace: true });
  };
}

/** In both areas, the key starts every screen afresh when another tab signs in as someone else. */
export function MemberArea() {
  const member = useMember();
  return member ? <Outlet key={member.id} /> : <Loading />;
}

export function OfficerArea() {
  const online = useOnline();
  const member = useMember();
  const minute = useNow();
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is checked again each minute
  useEffect(dropEndedRights, [minute]);
  const offlineFeature = useMatches({ select: (all) => all.at(-1)?.staticData.offlineFeature });
  useEffect(() => {
    if (offlineFeature && online) keepOfflineScreens(offlineFeature);
  }, [offlineFeature, online]);
  if (!mayOpen(member, 'officers')) return <Loading />;
  return (
    <>
      {!online && !offlineFeature && (
        <div className="page pt-4 print:hidden">
          <Notice tone="warning" icon={CloudOff} title="You are offline">
            Admin screens need a connection. What you have typed is kept.
          </Notice>
        </div>
      )}
      <Outlet key={member?.id} />
    </>
  );
}
