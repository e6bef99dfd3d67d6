import { addDays, type Day, formatDay } from '../core/calendar';
import type { Settings } from '../settings/settings';
import { fastOn } from './ramadan';
import { timingsOn } from './times';

export function daysOfMonth(month: string): Day[] {
  return Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index)).filter((day) => day.startsWith(month));
}

/** The times of a month such as `2027-02`. */
export const monthSheet = (month: string, settings: Settings): MonthSheet => sheetOf(daysOfMonth(month), settings);

/** The times of these days, and which of Ramadan's columns they need. */
export function sheetOf(listed: Day[], settings: Settings) {
  const days = listed.map((day) => ({
    day,
    timings: timingsOn(day, settings),
    fast: fastOn(day, settings),
  }));
  return {
    days,
    hasSuhoor: days.some(({ fast }) => fast),
    /** Otherwise iftar is at Maghrib on every day, and a note says so. */
    hasIftar: days.some(({ fast, timings }) => fast && fast.iftar !== timings.Maghrib),
  };
}

/** A footnote for each day that may not be a fast. */
export const doubtNotes = ({ days }: MonthSheet): string[] =>
  days.flatMap(({ day, fast }) =>
    fast?.unsure ? `** ${formatDay(day)}: a fast ${fast.unsure.note.toLowerCase()}` : [],
  );

export type MonthSheet = ReturnType<typeof sheetOf>;
