// Writes RFC 5545, for the phone and for the server. It is our own because PocketBase's engine lacks the TextEncoder
// and crypto that ical-generator needs, and ts-ics folds lines by characters, which cuts an emoji in half.
import type { Day } from './calendar';

export interface CalendarEntry {
  /** With the same `uid` and a later `changedAt`, a calendar replaces an entry instead of doubling it. */
  uid: string;
  changedAt: number;
  /** An instant, or a day for an all-day entry. */
  start: number | Day;
  /** The first instant or day after it. */
  end: number | Day;
  title: string;
  description?: string | undefined;
  place?: string | undefined;
  url?: string;
  status?: 'CONFIRMED' | 'CANCELLED';
  /** Shows as free time, not busy. */
  transparent?: boolean;
  /** Rings this many minutes before it starts. */
  alarm?: number | undefined;
}

export interface Calendar {
  /** Which part of Jamaa wrote it. */
  product: string;
  /** For a calendar that people subscribe to. */
  feed?: { name: string; description: string; refreshHours: number };
  entries: CalendarEntry[];
}

const MOST_BYTES = 75;
/** An entry's SEQUENCE is the seconds since this instant, so that it rises with each change and fits in 32 bits. */
const SEQUENCE_START = Date.UTC(2026, 0);

const escapeText = (text: string): string => text.replace(/[\\;,]/g, '\\$&').replace(/\r\n?|\n/g, '\\n');
const utc = (instant: number): string => new Date(instant).toISOString().replace(/[-:]|\.\d+/g, '');

function timeLine(name: string, time: number | Day): string {
  return typeof time === 'number' ? `${name}:${utc(time)}` : `${name};VALUE=DATE:${time.replace(/-/g, '')}`;
}

/** Breaks a long line, and never inside a character. */
function fold(line: string): string {
  if (/^[ -~]{0,75}$/.test(line)) return line;
  const pieces: string[] = [];
  let bytes = 0;
  for (const character of line) {
    const code = character.codePointAt(0) ?? 0;
    const size = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    if (bytes + size > MOST_BYTES) {
      pieces.push('\r\n ');
      bytes = 1;
    }
    pieces.push(character);
    bytes += size;
  }
  return pieces.join('');
}

function entryLines(entry: CalendarEntry): (string | false | undefined)[] {
  const allDay = typeof entry.start === 'string';
  return [
    'BEGIN:VEVENT',
    `UID:${entry.uid}`,
    timeLine('DTSTAMP', entry.changedAt),
    `SEQUENCE:${Math.max(0, Math.floor((entry.changedAt - SEQUENCE_START) / 1000))}`,
    timeLine('DTSTART', entry.start),
    timeLine('DTEND', entry.end),
    allDay && 'X-MICROSOFT-CDO-ALLDAYEVENT:TRUE',
    `SUMMARY:${escapeText(entry.title)}`,
    entry.description && `DESCRIPTION:${escapeText(entry.description)}`,
    entry.place && `LOCATION:${escapeText(entry.place)}`,
    entry.url && `URL;VALUE=URI:${entry.url}`,
    entry.status && `STATUS:${entry.status}`,
    entry.transparent && 'TRANSP:TRANSPARENT',
    ...(entry.alarm === undefined
      ? []
      : [
          'BEGIN:VALARM',
          'ACTION:DISPLAY',
          `DESCRIPTION:${escapeText(entry.title)}`,
          `TRIGGER:-PT${entry.alarm}M`,
          'END:VALARM',
        ]),
    'END:VEVENT',
  ];
}

function feedLines({ name, description, refreshHours }: NonNullable<Calendar['feed']>): string[] {
  return [
    `NAME:${escapeText(name)}`,
    `X-WR-CALNAME:${escapeText(name)}`,
    `X-WR-CALDESC:${escapeText(description)}`,
    `REFRESH-INTERVAL;VALUE=DURATION:PT${refreshHours}H`,
    `X-PUBLISHED-TTL:PT${refreshHours}H`,
  ];
}

export function writeCalendar({ product, feed, entries }: Calendar): string {
  const lines = [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    `PRODID:-//Jamaa//${product}//EN`,
    ...(feed ? feedLines(feed) : []),
    ...entries.flatMap(entryLines),
    'END:VCALENDAR',
  ];
  // A feed repeats its description in each entry, and folding is slow in PocketBase's engine.
  const folded = new Map(Array.from(new Set(lines), (line) => [line, line ? `${fold(line)}\r\n` : '']));
  return lines.map((line) => folded.get(line)).join('');
}
