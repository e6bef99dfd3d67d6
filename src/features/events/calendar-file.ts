import { addDays, HOUR } from '@/domain/core/calendar';
import { type CalendarEntry, writeCalendar } from '@/domain/core/icalendar';
import type { RecordOf } from '@/domain/core/kinds';
import { instantOf } from '@/domain/core/zone';

/** Events have no end time, and a calendar wants one. */
const ASSUMED_LENGTH = HOUR;

/** One entry for each event. Times are in UTC, so they are right in any calendar; one timed only in words is all-day. */
export function calendarFile(events: RecordOf<'events'>[], timeZone: string, site: string): string {
  const entries = events.map(
    ({ id, title, date, time, timeNote, location, description, cancelled, updated }): CalendarEntry => {
      const start = time ? instantOf(date, time, timeZone) : date;
      return {
        uid: `${id}@${new URL(site).hostname}`,
        changedAt: Date.parse(updated.replace(' ', 'T')) || 0,
        start,
        end: typeof start === 'number' ? start + ASSUMED_LENGTH : addDays(date, 1),
        title: timeNote && !time ? `${title} (${timeNote})` : title,
        description: [timeNote, description].filter(Boolean).join('\n\n'),
        place: location,
        url: `${site}/events/${id}`,
        status: cancelled ? 'CANCELLED' : 'CONFIRMED',
      };
    },
  );
  return writeCalendar({ product: 'Events', entries });
}
