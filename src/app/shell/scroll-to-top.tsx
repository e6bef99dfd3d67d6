import { ArrowUp } from 'lucide-react';
import { useEffect, useState } from 'react';
import { IconButton } from '@/ui/controls/button';

const THRESHOLD = 200;

function goToTop(): void {
  scrollTo({ top: 0, behavior: matchMedia('(prefers-reduced-motion: reduce)').matches ? 'auto' : 'smooth' });
  // The button is about to go, and focus would go with it.
  document.getElementById('main')?.focus({ preventScroll: true });
}

export function ScrollToTop() {
  const [far, setFar] = useState(false);
  // Read only on a scroll: at any other time it would lay the page out early.
  useEffect(() => {
    const look = (): void => setFar(scrollY > THRESHOLD);
    addEventListener('scroll', look, { passive: true });
    return () => removeEventListener('scroll', look);
  }, []);
  if (!far) return null;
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
