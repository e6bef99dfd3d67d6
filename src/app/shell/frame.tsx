import type { ReactNode } from 'react';
import { Header, type HeaderProps } from './header';
import { TabBar } from './tab-bar';

interface FrameProps extends HeaderProps {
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

/** The layout around every screen. It reads no store, so that the build can prerender it. */
export function Frame({ footer, dock, children, ...header }: FrameProps) {
  return (
    <>
      <a
        href="#main"
        className="card fixed top-2 left-2 z-50 -translate-y-24 px-4 py-3 font-semibold focus:translate-y-0 print:hidden"
      >
        Skip to content
      </a>
      <Header {...header} />
      <main id="main" tabIndex={-1} className="min-h-[calc(100dvh-3.5rem)] print:min-h-0">
        {children}
      </main>
      {footer}
      <div className="bg-deep print:hidden" />
      <div ref={keepRoomBelowFooter} className="pointer-events-none fixed inset-x-0 bottom-0 z-20 print:hidden">
        {dock}
        {header.signedIn && <TabBar prerendered={!dock} />}
      </div>
    </>
  );
}
