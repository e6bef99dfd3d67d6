import { useLocation } from '@tanstack/react-router';
import { HardDrive, LogIn, type LucideIcon, RefreshCw, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSession } from '@/data/session/session';
import { type StorageFault, useStorageFault } from '@/data/store/storage';
import { Button, ButtonLink, IconButton } from '@/ui/controls/button';
import { useEditedForms } from '@/ui/forms/form';
import { useUpdate } from '../pwa/update';
import { ScrollToTop } from './scroll-to-top';
import { StatusLine } from './status-line';

const STORAGE_MESSAGES: Record<StorageFault, string> = {
  full: 'This phone’s storage is full. Free some space so that new things can be saved.',
  cleared: 'The browser cleared what was saved on this phone. It comes back when you are online and signed in.',
  unavailable: 'This browser is not letting the app save anything, so it will not work offline.',
};

interface CardProps {
  icon: LucideIcon;
  action?: ReactNode;
  onDismiss(): void;
  children: string;
}

function Card({ icon: Icon, action, onDismiss, children }: CardProps) {
  return (
    <div
      role="status"
      className="card pointer-events-auto flex w-full animate-arrive flex-wrap items-center justify-end gap-2 py-2 pr-1 pl-3.5 shadow-raised sm:max-w-md"
    >
      <Icon className="mr-1 size-5 shrink-0 text-primary" />
      <p className="min-w-0 grow basis-[6rem] text-sm font-medium">{children}</p>
      {action}
      <IconButton icon={X} label="Not now" onClick={onDismiss} />
    </div>
  );
}

/** At most one message at a time, the most pressing first. */
function Message() {
  const { pathname, href } = useLocation();
  const { fault } = useStorageFault();
  const { expired } = useSession();
  const { apply } = useUpdate();
  const typing = useEditedForms() > 0;
  const [signInLater, setSignInLater] = useState(false);

  if (fault) {
    return (
      <Card icon={HardDrive} onDismiss={() => useStorageFault.setState({ fault: undefined })}>
        {STORAGE_MESSAGES[fault]}
      </Card>
    );
  }
  if (typing) return null;
  if (expired && !signInLater && pathname !== '/signin') {
    const signIn = (
      <ButtonLink to="/signin" search={{ next: href }}>
        Sign in
      </ButtonLink>
    );
    return (
      <Card icon={LogIn} action={signIn} onDismiss={() => setSignInLater(true)}>
        Sign in again to send and to get updates.
      </Card>
    );
  }
  if (apply) {
    return (
      <Card
        icon={RefreshCw}
        action={<Button onClick={apply}>Update</Button>}
        onDismiss={() => useUpdate.setState({ apply: undefined })}
      >
        A new version is ready.
      </Card>
    );
  }
  return null;
}

export function Dock() {
  return (
    <>
      {/* A screen can add a control of its own here, through a portal. */}
      <div id="dock" className="flex flex-col items-end gap-2 p-3 sm:p-5">
        <ScrollToTop />
        <Message />
      </div>
      <StatusLine />
    </>
  );
}
