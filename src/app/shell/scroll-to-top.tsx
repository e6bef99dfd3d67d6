import { useLocation } from '@tanstack/react-router';
import { ArrowUp } from 'lucide-react';
import { useEffect, useState } from 'react';
import { classes } from '@/ui/classes';
import { IconButton } from '@/ui/controls/button';

const THRESHOLD = 200;
/** The addresses at which the button would cover scripture on a phone. */
const FOR_RECITING = /^\/(read\/.|adhkar)/;

function goToTop(): void {
  scrollTo({ top: 0, behavior: matchMedia('(prefers-reduced-motion: reduce)').matches ? 'auto' : 'smooth' });
  // This button disappears at the top of the page, so move the keyboard's focus off it.
  document.getElementById('main')?.focus({ preventScroll: true });
}

export function ScrollToTop() {
  const [far, setFar] = useState(false);
  const isReciting = useLocation({ select: ({ pathname }) => FOR_RECITING.test(pathname) });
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
      className={classes(
        'pointer-events-auto animate-arrive rounded-full! shadow-raised',
        isReciting && 'max-lg:hidden',
      )}
      onClick={goToTop}
    />
  );
}
