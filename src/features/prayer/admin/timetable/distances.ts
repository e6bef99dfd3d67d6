import { type Day, MINUTE } from '@/domain/core/calendar';
import { PRAYERS, type Prayer } from '@/domain/prayer/names';
import { timingsOn } from '@/domain/prayer/times';
import { ownTime } from '@/domain/prayer/timetable';
import type { Days } from '@/domain/prayer/timetable-days';
import type { Settings } from '@/domain/settings/settings';

/** The least and the most, in minutes. */
export type Range = [number, number];

export interface Distance {
  prayer: Prayer;
  /** From the computed time. */
  adhan?: Range;
  /** From the adhan that members will see. */
  iqama?: Range;
}

const widened = (range: Range | undefined, minutes: number): Range => [
  Math.min(range?.[0] ?? minutes, minutes),
  Math.max(range?.[1] ?? minutes, minutes),
];

/** How far the imported `days` are from what the app would work out. `settings` must already hold them. */
export function distancesOf(days: Days, settings: Settings): Distance[] {
  const distances = PRAYERS.map((prayer): Distance => ({ prayer }));
  for (const [day, values] of Object.entries(days) as [Day, Days[Day]][]) {
    const computed = timingsOn(day, { ...settings, timetable: [] });
    for (const distance of distances) {
      const { prayer } = distance;
      const adhan = ownTime(day, prayer, settings) ?? computed[prayer];
      if (prayer in values) distance.adhan = widened(distance.adhan, (adhan - computed[prayer]) / MINUTE);
      const iqama = `${prayer}Iqama` in values && ownTime(day, `${prayer}Iqama`, settings, adhan);
      if (iqama) distance.iqama = widened(distance.iqama, (iqama - adhan) / MINUTE);
    }
  }
  return distances;
}

/** A board that moves in steps of five minutes stays within this. */
const STRAY_MINUTES = 6;

export interface Stray {
  day: Day;
  prayer: Prayer;
  at: number;
}

/** Adhans that are out of step with the days around them, as a slip of the finger is. `settings` must hold `days`. */
export function straysOf(days: Days, settings: Settings): Stray[] {
  return PRAYERS.flatMap((prayer) => {
    const given = Object.entries(days)
      .sort(([a], [b]) => a.localeCompare(b))
      .flatMap(([day, { [prayer]: value }]) => (value === undefined ? [] : { day, value }));
    return given
      .filter(({ value }, index) => {
        const from = Math.max(0, Math.min(index - 1, given.length - 3));
        const [, middle, last] = given
          .slice(from, from + 3)
          .map((near) => near.value)
          .sort((a, b) => a - b);
        return last !== undefined && Math.abs(value - (middle ?? value)) >= STRAY_MINUTES;
      })
      .map(({ day }) => ({ day, prayer, at: ownTime(day, prayer, settings) ?? 0 }));
  });
}

/** `3 min later`, `2 to 5 min earlier`, `1 min earlier to 4 min later` */
export function describeRange([least, most]: Range, [before, after] = ['earlier', 'later']): string {
  if (least < 0 && most > 0) return `${-least} min ${before} to ${most} min ${after}`;
  if (least === 0 && most === 0) return 'The same';
  const sizes = most > 0 ? [least, most] : [Math.abs(most), -least];
  return `${[...new Set(sizes)].join(' to ')} min ${most > 0 ? after : before}`;
}
