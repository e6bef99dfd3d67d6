import { useEffect, useState } from 'react';
import { MINUTE } from '@/domain/core/calendar';
import { useStayAwake } from '@/ui/device/use-visible';

/** Someone who does nothing for this long has put the phone down, and its screen may sleep. */
const IDLE = 10 * MINUTE;

/** Keeps the screen on for as long as `activity` goes on changing. */
export function useAwakeWhileUsed(activity: number): void {
  const [isIdle, setIdle] = useState(false);
  useStayAwake(!isIdle);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each change starts the wait again
  useEffect(() => {
    setIdle(false);
    const timer = setTimeout(setIdle, IDLE, true);
    return () => clearTimeout(timer);
  }, [activity]);
}
