import { addDays, type Day } from '@/domain/core/calendar';
import { type CalendarEntry, writeCalendar } from '@/domain/core/icalendar';
import { entriesOn } from '@/domain/prayer/calendar-entries';
import type { Clock } from '@/domain/prayer/iqama-check';
import { describeMethod } from '@/domain/prayer/methods';
import { isConfirmedOn } from '@/domain/prayer/timetable';
import type { Settings } from '@/domain/settings/settings';
import { sendRevalidated } from '../core/site/caching';
import { addressOf, clockIn, readSettings } from '../core/support/settings';

const DAYS_BACK = 1;
const DAYS_AHEAD = 45;

function describeSource(settings: Settings, days: Day[]): string {
  const isConfirmed = days.every((day) => isConfirmedOn(day, settings));
  return `${describeMethod(settings, days)}.${isConfirmed ? '' : ' Not yet confirmed by the committee.'}`;
}

function writeFeed(clock: Clock, settings: Settings, host: string): string {
  const changedAt = Date.parse(settings.updated.replace(' ', 'T'));
  const days = Array.from({ length: DAYS_BACK + 1 + DAYS_AHEAD }, (_, index) =>
    addDays(clock.today, index - DAYS_BACK),
  );
  const entries: CalendarEntry[] = [];
  for (const day of days) {
    const description = describeSource(settings, [day]);
    for (const { id, title, start, end, place } of entriesOn(day, settings, clock)) {
      entries.push({
        uid: `${day}-${id}@${host}`,
        changedAt,
        start,
        end,
        title,
        description,
        place,
        transparent: true,
      });
    }
  }
  const feed = {
    name: `Prayer times · ${settings.name}`,
    description: describeSource(settings, days),
    refreshHours: 12,
  };
  return writeCalendar({ product: 'Prayer times', feed, entries });
}

/** Public, since a calendar cannot sign in. It is worked out once a day, and again when the settings change. */
export function servePrayerFeed(e: core.RequestEvent): void {
  const settings = readSettings(e.app);
  const clock = clockIn(settings.timeZone);
  const host = addressOf(e.app, '').replace(/^\w+:\/\/|[:/].*$/g, '');
  const version = `${clock.today} ${settings.updated} ${host}\n`;
  // Version and text are cached as one value, so that concurrent requests cannot mismatch them.
  let kept = String(e.app.store().get('jamaa.prayerFeed') ?? '');
  if (!kept.startsWith(version)) {
    kept = version + writeFeed(clock, settings, host);
    e.app.store().set('jamaa.prayerFeed', kept);
  }
  sendRevalidated(e, 'text/calendar', kept.slice(version.length));
}
