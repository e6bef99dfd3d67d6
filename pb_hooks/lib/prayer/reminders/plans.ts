import { adhkarRemindersOn } from '@/domain/adhkar/reminders';
import { addDays, type Day } from '@/domain/core/calendar';
import { settingsAt } from '@/domain/prayer/place';
import { remindersOn } from '@/domain/prayer/reminders';
import { TOWNS_ZONE, townNamed } from '@/domain/prayer/towns';
import type { Settings } from '@/domain/settings/settings';
import { keptText } from '../../core/support/kept';
import { clockIn, formatInZone, readSettings } from '../../core/support/settings';
import { select } from '../../core/support/sql';

function planOf(town: string, day: Day, association: Settings) {
  const settings = settingsAt(association, townNamed(TOWNS, town));
  const clock = clockIn(settings.timeZone);
  return {
    town,
    day,
    place: settings.place,
    timeZone: settings.timeZone,
    prayers: remindersOn(day, settings, clock),
    adhkar: adhkarRemindersOn(day, settings, clock.instantOf),
  };
}

/** One day's reminders in one town, or on campus. `lead` is the longest that a phone there has chosen. */
export type Plan = ReturnType<typeof planOf> & { lead: number };

/** The plans of the places that some phone follows. Each is worked out once a day, and when the settings change. */
export function plansAt(app: core.App, now: number): Plan[] {
  const sql = 'SELECT town, MAX(lead) AS lead FROM _jamaa_push_phones GROUP BY town';
  const followed = select(app, { town: '', lead: 0 }, sql);
  if (followed.length === 0) return [];
  const settings = readSettings(app);
  const dayIn = (zone: string): Day => formatInZone(now, zone, '2006-01-02');
  // The campus may be far enough from the equator for a reminder to cross midnight. No town is.
  const campusDays = [-1, 0, 1].map((shift) => addDays(dayIn(settings.timeZone), shift));
  const townDays = [dayIn(TOWNS_ZONE)];
  return followed.flatMap(({ town, lead }) => {
    const days = town ? townDays : campusDays;
    const make = (): string => JSON.stringify(days.map((day) => planOf(town, day, settings)));
    const plans: Plan[] = JSON.parse(keptText(app, `jamaa.reminders.${town}`, `${days} ${settings.updated}`, make));
    return plans.map((plan) => ({ ...plan, lead }));
  });
}
