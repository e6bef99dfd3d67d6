import { HOUR } from '@/domain/core/calendar';
import type { Problems } from '@/domain/core/checks';
import { readFields } from '@/domain/core/fields';
import { changesFrom, pickFields } from '@/domain/core/merge';
import { instantOf, wallClock } from '@/domain/core/zone';
import { type Clock, type IqamaFault, jumuahProblem, shapeFault, timingFault } from '@/domain/prayer/iqama-check';
import { METHOD_BASIS } from '@/domain/prayer/methods';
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

/** The settings that this form edits. */
export function prayerValues(typed: TypedPrayer, stored: Settings) {
  return pickFields(readPrayerForm(typed, stored).settings, Object.keys(typed)) as Pick<Settings, keyof TypedPrayer>;
}

/**
 * The confirmation holds only for the place and method that the form showed, which someone else may have changed since.
 * It goes with each change of those, even if it is itself unchanged, or the server would withdraw it.
 */
export function confirmationToSave(shown: Partial<Settings>, changes: Partial<Settings>, stored: Settings | undefined) {
  if (![...METHOD_BASIS, 'methodConfirmed'].some((name) => name in changes)) return undefined;
  const unseen = changesFrom({ ...stored, ...changes }, pickFields(shown, [...METHOD_BASIS]));
  return { values: { methodConfirmed: shown.methodConfirmed && Object.keys(unseen).length === 0 } };
}

/** Few time zones are further than this from the sun's own time, even in summer. */
const MOST_HOURS_OFF = 2.5;

/** A warning if the longitude is far from its time zone, as with a wrong sign or with the latitude in its place. */
export function placeDoubt({ longitude, timeZone }: Settings, now = Date.now()): string | undefined {
  const { day } = wallClock(now, timeZone);
  const { time } = wallClock(Date.parse(`${day}T12:00Z`) - (longitude / 15) * HOUR, timeZone);
  const hoursOff = Math.abs(Number(time.slice(0, 2)) + Number(time.slice(3)) / 60 - 12);
  if (hoursOff <= MOST_HOURS_OFF) return undefined;
  return `At longitude ${longitude}, midday falls at about ${time} in ${timeZone}, and every prayer moves with it. East is plus, and west is minus.`;
}
