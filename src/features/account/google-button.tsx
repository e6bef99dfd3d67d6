import type { ReactNode } from 'react';
import { useSite } from '@/data/store/site';
import { Button } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { isWebView } from '@/ui/device/browser';
import { copyText } from '@/ui/device/copy-text';
import { Notice } from '@/ui/feedback/notice';
import { goToGoogle } from './google';

export function GoogleButton({ next = '/', children }: { next: string | undefined; children?: ReactNode }) {
  const [busy, run] = useAction('Google sign-in failed.');
  if (!useSite((site) => site.services.google)) return null;
  // Google answers a web view with a page of its own that says 403, and has no way back.
  if (isWebView(navigator.userAgent)) {
    const copy = (
      <Button look="secondary" onClick={() => copyText(location.href, 'Address copied')}>
        Copy the address
      </Button>
    );
    return (
      <Notice title="Google sign-in does not work inside this app" action={copy}>
        Open this page in Chrome or Safari, or use your email and a password.
      </Notice>
    );
  }
  return (
    <>
      <p className="flex items-center gap-3 text-sm text-muted before:h-px before:flex-1 before:bg-line after:h-px after:flex-1 after:bg-line">
        or
      </p>
      <Button look="secondary" busy={busy} onClick={() => run(() => goToGoogle(next))}>
        <svg viewBox="0 0 24 24" aria-hidden="true" className="size-5" fill="none" strokeWidth="4">
          <path stroke="#ea4335" d="M18.2 5.5A9 9 0 0 0 4 7.9" />
          <path stroke="#fbbc05" d="M4 7.9a9 9 0 0 0 0 8.2" />
          <path stroke="#34a853" d="M4 16.1a9 9 0 0 0 13.8 2.8" />
          <path stroke="#4285f4" d="M17.8 18.9A9 9 0 0 0 21 12h-9" />
        </svg>
        Continue with Google
      </Button>
      {children}
    </>
  );
}
