import type { AnyRouter } from '@tanstack/react-router';
import { drawAllAtOnce } from '@/ui/layout/later';

/** The router shows its first screen from the top, unless it has a saved place. The reader may have scrolled by then. */
export function keepEarlyScroll(router: AnyRouter): void {
  let top = 0;
  // Noted beforehand, since the page is empty for a moment while React takes over.
  function note(): void {
    top = scrollY;
    // After a reload the browser has scrolled as far as the first paint goes, and the saved place may be further.
    if (top) drawAllAtOnce();
  }
  note();
  addEventListener('scroll', note);
  const stop = router.subscribe('onRendered', () => {
    stop();
    removeEventListener('scroll', note);
    if (top && !scrollY) scrollTo(0, top);
  });
}
