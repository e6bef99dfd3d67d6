import { useEffect, useRef } from 'react';

/** For spending a one-time token: React runs an ordinary effect twice in development. */
export function useOnce(work: () => void): void {
  const done = useRef(false);
  useEffect(() => {
    if (!done.current) work();
    done.current = true;
  });
}
