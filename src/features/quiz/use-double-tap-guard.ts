import { useEffect, useState } from 'react';

const DOUBLE_TAP_MS = 350;

/** A CSS class that blocks taps just after mounting, so that a double tap's second half does not hit the new content. */
export function useDoubleTapGuard(): string | false {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setSettled, DOUBLE_TAP_MS, true);
    return () => clearTimeout(timer);
  }, []);
  return !settled && 'pointer-events-none';
}
