import { ArrowUp } from 'lucide-react';
import { useSyncExternalStore } from 'react';
import { IconButton } from '@/ui/button';

const THRESHOLD = 200;

function onScroll(notify: () => void): () => void {
  addEventListener('scroll', notify, { passive: true });
  return () => removeEventListener('scroll', notify);
}

function goToTop(): void {
  scrollTo({ top: 0, behavior: matchMedia('(prefers-reduced-motion: reduce)').matches ? 'auto' : 'smooth' });
  // The button is about to go, and focus would go with it.
  document.getElementById('main')?.focus({ preventScroll: true });
}

export function ScrollToTop() {
  if (!useSyncExternalStore(onScroll, () => scrollY > THRESHOLD)) return null;
  return (
    <IconButton
      look="secondary"
      icon={ArrowUp}
      label="Scroll to top"
      className="pointer-events-auto animate-arrive rounded-full! shadow-raised"
      onClick={goToTop}
    />
  );
}
