import { useEffect, useState } from 'react';

const SETTLE = 350;

/** A class that lets taps through only after a moment: the second half of a double tap must not land on what came next. */
export function useSettled(): string | false {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setSettled, SETTLE, true);
    return () => clearTimeout(timer);
  }, []);
  return !settled && 'pointer-events-none';
}
