import { useSyncExternalStore } from 'react';
import { useSettings } from '@/data/store/site';
import { type Day, formatClock, formatDay, thisMinute } from '@/domain/core/calendar';
import { wallClock, wallClockOf } from '@/domain/core/zone';
import { useClockChoice } from './clock-choice';

// Polled, not scheduled: a timer set for midnight does not run while the phone sleeps.
function watchClock(check: () => void): () => void {
  const timer = setInterval(check, 1000);
  document.addEventListener('visibilitychange', check);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', check);
  };
}

/** The time, to the minute. */
export function useNow(): number {
  return useSyncExternalStore(watchClock, thisMinute, thisMinute);
}

/** The association's date, wherever the phone is. */
export function useToday(): Day {
  return wallClock(useNow(), useSettings().timeZone).day;
}

export const useThisYear = (): number => Number(useToday().slice(0, 4));

/** Formats a server timestamp as `Fri 12 Mar, 14:05`. */
export function useMomentFormat(): (timestamp: string) => string {
  const today = useToday();
  const { timeZone } = useSettings();
  const { twelveHour } = useClockChoice();
  return (timestamp) => {
    const { day, time } = wallClockOf(timestamp, timeZone);
    return `${formatDay(day, today)}, ${formatClock(time, twelveHour)}`;
  };
}
