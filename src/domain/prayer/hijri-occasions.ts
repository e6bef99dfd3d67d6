import { addDays, type Day } from '../core/calendar';
import { type HijriSettings, hijriDate } from './hijri';

/** By Hijri month and day. */
const OCCASIONS: Partial<Record<string, string>> = {
  '1-1': 'Islamic New Year',
  '1-10': 'Ashura',
  '9-1': 'Ramadan begins',
  // A night comes before its day, so the 21st's begins at sunset on the 20th.
  '9-20': 'Last ten nights, from sunset',
  '10-1': 'Eid al-Fitr',
  '12-1': 'Dhu al-Hijjah begins',
  '12-9': 'Day of Arafah',
  '12-10': 'Eid al-Adha',
};

export function occasionOn(day: Day, settings: HijriSettings): string | undefined {
  const date = hijriDate(day, settings);
  return date ? OCCASIONS[`${date.month}-${date.day}`] : undefined;
}

export function comingOccasions(today: Day, settings: HijriSettings, count: number): { day: Day; name: string }[] {
  const found: { day: Day; name: string }[] = [];
  for (let ahead = 0; ahead < 355 && found.length < count; ahead++) {
    const day = addDays(today, ahead);
    const name = occasionOn(day, settings);
    if (name) found.push({ day, name });
  }
  return found;
}
