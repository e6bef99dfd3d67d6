import { type RefObject, useEffect, useRef, useState } from 'react';

const DURATION = 2000;

/** Counts from 0 to `target`, starting when the returned ref's element scrolls into view. */
export function useCountUp(target: number): [number, RefObject<HTMLParagraphElement | null>] {
  const element = useRef<HTMLParagraphElement>(null);
  const [share, setShare] = useState(0);
  const known = target > 0;
  useEffect(() => {
    if (!known || !element.current) return;
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return setShare(1);
    let frame = 0;
    let began: number | undefined;
    function step(now: number): void {
      began ??= now;
      setShare(Math.min(1, (now - began) / DURATION));
      if (now - began < DURATION) frame = requestAnimationFrame(step);
    }
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      frame = requestAnimationFrame(step);
    });
    observer.observe(element.current);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [known]);
  return [Math.round(target * share), element];
}
