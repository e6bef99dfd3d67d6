import { ICalCalendar, ICalEventStatus } from 'ical-generator';
import { addDays, HOUR } from '@/domain/core/calendar';
import type { RecordOf } from '@/domain/core/kinds';
import { instantOf } from '@/domain/core/zone';

/** Events have no end time, and a calendar wants one. */
const ASSUMED_LENGTH = HOUR;

/** One entry for each event. Times are in UTC, so they are right in any calendar; one timed only in words is all-day. */
export function calendarFile(events: RecordOf<'events'>[], timeZone: string, site: string): string {
  const calendar = new ICalCalendar({ prodId: { company: 'Jamaa', product: 'Events', language: 'EN' } });
  for (const { id, title, date, time, timeNote, location, description, cancelled, updated } of events) {
    const start = time ? instantOf(date, time, timeZone) : Date.parse(date);
    calendar.createEvent({
      // With the rising sequence, adding an event again updates it instead of doubling it.
      id: `${id}@${new URL(site).hostname}`,
      sequence: Math.max(0, Math.floor((Date.parse(updated.replace(' ', 'T')) - Date.UTC(2026, 0)) / 1000)) || 0,
      start: new Date(start),
      end: new Date(time ? start + ASSUMED_LENGTH : Date.parse(addDays(date, 1))),
      allDay: !time,
      summary: timeNote && !time ? `${title} (${timeNote})` : title,
      description: [timeNote, description].filter(Boolean).join('\n\n'),
      location,
      url: `${site}/events/${id}`,
      status: cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    });
  }
  return calendar.toString();
}
