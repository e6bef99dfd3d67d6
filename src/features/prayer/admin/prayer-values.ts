import type { Problems } from '@/domain/core/checks';
import { readFields } from '@/domain/core/fields';
import { instantOf, wallClock } from '@/domain/core/zone';
import { type Clock, type IqamaFault, jumuahProblem, shapeFault, timingFault } from '@/domain/prayer/iqama-check';
import { checkSettings } from '@/domain/settings/check-settings';
import type { Settings } from '@/domain/settings/settings';

const NUMBERS = [
  'latitude',
  'longitude',
  'fajrAngle',
  'ishaAngle',
  'fajrOffset',
  'dhuhrOffset',
  'asrOffset',
  'maghribOffset',
  'ishaOffset',
  'hijriOffset',
] as const;

export function prayerStart(settings: Settings) {
  const { place, timeZone, method, methodConfirmed, asrSchool, iqama, jumuahTime, jumuahPlace } = settings;
  const numbers = Object.fromEntries(NUMBERS.map((name) => [name, String(settings[name])]));
  const rest = { place, timeZone, method, methodConfirmed, asrSchool, iqama, jumuahTime, jumuahPlace };
  return { ...rest, ...(numbers as Record<(typeof NUMBERS)[number], string>) };
}

export type TypedPrayer = ReturnType<typeof prayerStart>;

/** A blank offset means 0, but a blank angle or latitude is an error. */
function readNumber(name: string, text: string): number {
  const plain = text.trim().replace('−', '-').replace(',', '.').replace(/°$/, '');
  if (!plain && name.endsWith('Offset')) return 0;
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : Number.NaN;
}

function clockIn(timeZone: string, now: number): Clock | undefined {
  try {
    return {
      today: wallClock(now, timeZone).day,
      instantOf: (day, time) => instantOf(day, time, timeZone),
      timeOf: (instant) => wallClock(instant, timeZone).time,
    };
  } catch {
    return undefined;
  }
}

export interface PrayerReading {
  settings: Settings;
  problems: Problems<TypedPrayer>;
  /** Given when the place and the method are sound enough to work out times. */
  clock: Clock | undefined;
  fault: IqamaFault | undefined;
}

/** The settings that the form describes, judged as the server will judge them. */
export function readPrayerForm(typed: TypedPrayer, stored: Settings): PrayerReading {
  const numbers = Object.fromEntries(NUMBERS.map((name) => [name, readNumber(name, typed[name])]));
  // The angles are hidden unless the method is custom, so what was left in them must not block the form.
  const angles = typed.method === 'custom' ? {} : { fajrAngle: stored.fajrAngle, ishaAngle: stored.ishaAngle };
  const { values: settings, problems: found } = checkSettings({ ...stored, ...typed, ...numbers, ...angles } as never);
  const problems = readFields(Object.fromEntries(Object.keys(typed).map((name) => [name, ''])), found);
  const zoned = clockIn(settings.timeZone, Date.now());
  if (!zoned) problems.timeZone = 'The time zone must be a name such as Africa/Kampala.';
  const clock = NUMBERS.some((name) => problems[name]) ? undefined : zoned;
  const fault =
    shapeFault(typed.iqama) ?? (clock && timingFault({ ...settings, iqama: typed.iqama }, stored.iqama, clock));
  if (clock && settings.jumuahTime !== stored.jumuahTime) problems.jumuahTime ||= jumuahProblem(settings, clock) ?? '';
  return { settings, problems: { ...problems, iqama: fault?.message }, clock, fault };
}
