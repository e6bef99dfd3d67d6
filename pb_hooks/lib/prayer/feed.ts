import { addDays, type Day } from '@/domain/core/calendar';
import { type CalendarEntry, writeCalendar } from '@/domain/core/icalendar';
import { LEAD_MINUTES } from '@/domain/notifications/choices';
import { type Entry, entriesOn, hasAlarm } from '@/domain/prayer/calendar-entries';
import { describeMethod } from '@/domain/prayer/methods';
import { settingsAt } from '@/domain/prayer/place';
import { isConfirmedOn } from '@/domain/prayer/timetable';
import { townNamed } from '@/domain/prayer/towns';
import type { Settings } from '@/domain/settings/settings';
import { sendRevalidated } from '../core/site/caching';
import { keptText } from '../core/support/kept';
import { addressOf, clockIn, readSettings } from '../core/support/settings';

const DAYS_BACK = 1;
const DAYS_AHEAD = 45;

function describeSource(settings: Settings, days: Day[]): string {
  const isConfirmed = days.every((day) => isConfirmedOn(day, settings));
  return `${describeMethod(settings, days)}.${isConfirmed ? '' : ' Not yet confirmed by the committee.'}`;
}

interface Feed {
  settings: Settings;
  days: Day[];
  /** Ends each entry's UID. */
  domain: string;
  alarm: number | undefined;
}

function writeFeed({ settings, days, domain, alarm }: Feed, title: string, entriesByDay: Entry[][]): string {
  const changedAt = Date.parse(settings.updated.replace(' ', 'T'));
  const entries = days.flatMap((day, index) => {
    const description = describeSource(settings, [day]);
    const sameDay = entriesByDay[index] ?? [];
    return sameDay.map(
      (entry): CalendarEntry => ({
        ...entry,
        uid: `${day}-${entry.id}@${domain}`,
        changedAt,
        description,
        transparent: true,
        alarm: alarm !== undefined && hasAlarm(entry, sameDay) ? alarm : undefined,
      }),
    );
  });
  const feed = { name: `${title} · ${settings.name}`, description: describeSource(settings, days), refreshHours: 12 };
  return writeCalendar({ product: 'Prayer times', feed, entries });
}

function readQuery(e: core.RequestEvent) {
  const { town: name = '', alarm: minutes = '' } = e.requestInfo().query;
  const town = townNamed(TOWNS, name);
  if (name && !town) throw new NotFoundError('That town is not in the app’s list. Copy the address from the app.');
  const alarm = LEAD_MINUTES.find((lead) => String(lead) === minutes);
  if (minutes && alarm === undefined)
    throw new BadRequestError(`The alarm is one of ${LEAD_MINUTES.join(', ')} minutes.`);
  return { town, alarm };
}

/**
 * Public, since a calendar cannot sign in. A place's times are worked out once a day, and again when the settings
 * change. Only the campus's feeds are also kept as text: every town's, with every alarm, would take 100 MB.
 */
export function servePrayerFeed(e: core.RequestEvent): void {
  const { town, alarm } = readQuery(e);
  const settings = settingsAt(readSettings(e.app), town);
  const clock = clockIn(settings.timeZone);
  const host = addressOf(e.app, '').replace(/^\w+:\/\/|[:/].*$/g, '');
  const version = `${clock.today} ${settings.updated} ${host}`;
  const key = `jamaa.prayerFeed.${town?.name ?? ''}`;

  function write(): string {
    const days = Array.from({ length: DAYS_BACK + 1 + DAYS_AHEAD }, (_, index) =>
      addDays(clock.today, index - DAYS_BACK),
    );
    const times = keptText(e.app, key, version, () =>
      JSON.stringify(days.map((day) => entriesOn(day, settings, clock))),
    );
    const domain = town ? `${town.name.replace(/\W/g, '')}.${host}` : host;
    const title = town ? `Prayer times in ${town.name}` : 'Prayer times';
    return writeFeed({ settings, days, domain, alarm }, title, JSON.parse(times));
  }
  const variant = `${key}.${alarm}`;
  sendRevalidated(
    e,
    'text/calendar',
    `${version} ${variant}`,
    town ? write : () => keptText(e.app, variant, version, write),
  );
}
