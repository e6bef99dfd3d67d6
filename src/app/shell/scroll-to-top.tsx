import { ArrowUp } from 'lucide-react';
import { useEffect, useState } from 'react';
import { IconButton } from '@/ui/controls/button';

const THRESHOLD = 200;

function goToTop(): void {
  scrollTo({ top: 0, behavior: matchMedia('(prefers-reduced-motion: reduce)').matches ? 'auto' : 'smooth' });
  // This button disappears at the top of the page, so move the keyboard's focus off it.
  document.getElementById('main')?.focus({ preventScroll: true });
}

export function ScrollToTop() {
  const [far, setFar] = useState(false);
  // Read the position only on a scroll event: at any other time that forces an early layout.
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
