import { addDays, HOUR } from '@/domain/core/calendar';
import { type CalendarEntry, writeCalendar } from '@/domain/core/icalendar';
import type { RecordOf } from '@/domain/core/kinds';
import { instantOf } from '@/domain/core/zone';
import { lastDayOf } from '@/domain/events/end';

/** For an event that was given no end, since a calendar wants one. */
const ASSUMED_LENGTH = HOUR;

function endOf(event: RecordOf<'events'>, timeZone: string): CalendarEntry['end'] {
  const { date, time, endDate, endTime } = event;
  const dayAfter = addDays(lastDayOf(event), 1);
  if (!time) return dayAfter;
  if (endTime) return instantOf(lastDayOf(event), endTime, timeZone);
  return endDate ? instantOf(dayAfter, '00:00', timeZone) : instantOf(date, time, timeZone) + ASSUMED_LENGTH;
}

/** One entry for each event. Times are in UTC, so they are right in any calendar; one timed only in words is all-day. */
export function calendarFile(events: RecordOf<'events'>[], timeZone: string, site: string): string {
  const entries = events.map((event): CalendarEntry => {
    const { id, title, date, time, timeNote, location, description, cancelled, updated } = event;
    return {
      uid: `${id}@${new URL(site).hostname}`,
      changedAt: Date.parse(updated.replace(' ', 'T')) || 0,
      start: time ? instantOf(date, time, timeZone) : date,
      end: endOf(event, timeZone),
      title: timeNote && !time ? `${title} (${timeNote})` : title,
      description: [timeNote, description].filter(Boolean).join('\n\n'),
      place: location,
      url: `${site}/events/${id}`,
      status: cancelled ? 'CANCELLED' : 'CONFIRMED',
    };
  });
  return writeCalendar({ product: 'Events', entries });
}
