import { addDays } from '@/domain/core/calendar';
import { entriesOn } from '@/domain/prayer/calendar-entries';
import type { Clock } from '@/domain/prayer/iqama-check';
import { describeMethod } from '@/domain/prayer/methods';
import type { Settings } from '@/domain/settings/settings';
import { sendRevalidated } from '../core/site/caching';
import { icalLines, icalText, icalTime } from '../core/site/icalendar';
import { addressOf, clockIn, readSettings } from '../core/support/settings';

const DAYS_BACK = 1;
const DAYS_AHEAD = 45;

function writeFeed(clock: Clock, settings: Settings, host: string): string {
  const changed = Date.parse(settings.updated.replace(' ', 'T'));
  const name = icalText(`Prayer times · ${settings.name}`);
  const about = `${describeMethod(settings)}.${settings.methodConfirmed ? '' : ' Not yet confirmed by the committee.'}`;
  const parts = [
    icalLines([
      'BEGIN:VCALENDAR',
      'VERSION:2.0',
      'PRODID:-//Jamaa//Prayer times//EN',
      `NAME:${name}`,
      `X-WR-CALNAME:${name}`,
      `X-WR-CALDESC:${icalText(about)}`,
      'REFRESH-INTERVAL;VALUE=DURATION:PT12H',
      'X-PUBLISHED-TTL:PT12H',
    ]),
  ];
  // With a steady UID and a rising sequence, a change of the settings moves an entry instead of doubling it.
  const shared = icalLines([
    `DTSTAMP:${icalTime(changed)}`,
    `SEQUENCE:${Math.max(0, Math.floor((changed - Date.UTC(2026, 0)) / 1000))}`,
    `DESCRIPTION:${icalText(about)}`,
    'TRANSP:TRANSPARENT',
    'END:VEVENT',
  ]);
  for (let ahead = -DAYS_BACK; ahead <= DAYS_AHEAD; ahead++) {
    const day = addDays(clock.today, ahead);
    for (const { id, title, start, end, place } of entriesOn(day, settings, clock)) {
      const lines = [
        'BEGIN:VEVENT',
        `UID:${day}-${id}@${host}`,
        `DTSTART:${icalTime(start)}`,
        `DTEND:${icalTime(end)}`,
        `SUMMARY:${icalText(title)}`,
      ];
      parts.push(icalLines(place ? [...lines, `LOCATION:${icalText(place)}`] : lines), shared);
    }
  }
  return [...parts, icalLines(['END:VCALENDAR'])].join('');
}

/** Public, since a calendar cannot sign in. It is worked out once a day, and again when the settings change. */
export function servePrayerFeed(e: core.RequestEvent): void {
  const settings = readSettings(e.app);
  const clock = clockIn(settings.timeZone);
  const host = addressOf(e.app, '').replace(/^\w+:\/\/|[:/].*$/g, '');
  const version = `${clock.today} ${settings.updated} ${host}\n`;
  // One value, so that two requests at once cannot pair one's version with the other's text.
  let kept = String(e.app.store().get('jamaa.prayerFeed') ?? '');
  if (!kept.startsWith(version)) {
    kept = version + writeFeed(clock, settings, host);
    e.app.store().set('jamaa.prayerFeed', kept);
  }
  sendRevalidated(e, 'text/calendar', kept.slice(version.length));
}
