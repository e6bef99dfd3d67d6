import { type ReactNode, useMemo } from 'react';
import { useMember } from '@/data/session/session';
import { useSettings } from '@/data/store/site';
import { logoPath } from '@/domain/settings/settings';
import type { Feature } from '@/features/core/define-feature';
import { useCartCount } from '@/features/shop/cart/cart';
import { SiteName } from '@/ui/layout/page';
import { SiteLogo } from '@/ui/media/logo';
import { Header } from './header';
import { MenusContext, menusFor } from './menus';
import { TabBar } from './tab-bar';

interface FrameProps {
  features: Feature[];
  onSignOut?(): void;
  footer?: ReactNode;
  /** Floats above the tab bar, so that a message coming or going moves nothing on the page. */
  dock?: ReactNode;
  children: ReactNode;
}

/** Gives the spacer before the floating controls their height, so that they never cover the end of the page. */
function keepRoomBelowFooter(floating: HTMLDivElement): () => void {
  const observer = new ResizeObserver(() => {
    (floating.previousElementSibling as HTMLElement).style.height = `${floating.offsetHeight}px`;
  });
  observer.observe(floating);
  return () => observer.disconnect();
}

/** The layout around every screen. The first paint draws it too, with no footer or dock. */
export function Frame({ features, onSignOut, footer, dock, children }: FrameProps) {
  const { name, logo } = useSettings();
  const member = useMember();
  const cartCount = useCartCount();
  const menus = useMemo(() => menusFor(features, member), [features, member]);
  return (
    <SiteName value={name}>
      <SiteLogo value={logoPath(logo, 96)}>
        <MenusContext value={menus}>
          <a
            href="#main"
            className="card fixed top-2 left-2 z-50 -translate-y-24 px-4 py-3 font-semibold focus:translate-y-0 print:hidden"
          >
            Skip to content
          </a>
          <Header name={name} signedIn={member !== null} cartCount={cartCount} onSignOut={onSignOut} />
          <main id="main" tabIndex={-1} className="min-h-[calc(100dvh-3.5rem)] print:min-h-0">
            {children}
          </main>
          {footer}
          <div className="bg-deep print:hidden" />
          <div ref={keepRoomBelowFooter} className="pointer-events-none fixed inset-x-0 bottom-0 z-20 print:hidden">
            {dock}
            {member && <TabBar />}
          </div>
        </MenusContext>
      </SiteLogo>
    </SiteName>
  );
}
