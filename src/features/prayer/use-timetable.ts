import { useMemo } from 'react';
import { type Day, formatClock, isDay } from '@/domain/core/calendar';
import { instantOf, wallClock } from '@/domain/core/zone';
import { iqamaOn, jumuahOn } from '@/domain/prayer/iqama';
import type { Prayer } from '@/domain/prayer/names';
import { useNow } from '@/features/core/clock';
import { useClockChoice } from '@/features/core/clock-choice';
import { useLocalSettings } from '@/features/core/place';

/** The days that can be looked up. The Hijri table ends soon after. */
export const DAYS = { min: '2000-01-01', max: '2076-12-31' };

export const isShownDay = (text = ''): boolean => isDay(text) && text >= DAYS.min && text <= DAYS.max;

interface Gathering {
  name: string;
  time: string;
  isJumuah: boolean;
}

/** The date where the member is. */
export const useLocalToday = (): Day => wallClock(useNow(), useLocalSettings().timeZone).day;

/** The settings of the member's place, and its prayer times in this phone's choice of a 12- or 24-hour clock. */
export function useTimetable() {
  const settings = useLocalSettings();
  const { twelveHour } = useClockChoice();
  return useMemo(() => {
    const { timeZone, jumuahTime } = settings;
    const clock = (instant: number): string => formatClock(wallClock(instant, timeZone).time, twelveHour);
    const jumuah = formatClock(jumuahTime, twelveHour);
    const onClock = (day: Day, time: string): number => instantOf(day, time, timeZone);
    /** The iqama, when the congregational prayer starts. On a Friday, Jumu'ah takes the place of Dhuhr's iqama. */
    function gathering(day: Day, prayer: Prayer, adhan: number): Gathering | undefined {
      if (prayer === 'Dhuhr' && jumuahOn(day, settings, onClock))
        return { name: 'Jumu’ah', time: jumuah, isJumuah: true };
      const at = iqamaOn(day, prayer, adhan, settings, onClock);
      return at ? { name: 'Iqama', time: clock(at), isJumuah: false } : undefined;
    }
    return { settings, clock, jumuah, gathering };
  }, [settings, twelveHour]);
}
