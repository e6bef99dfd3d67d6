import { addDays, type Day } from '../core/calendar';
import type { Settings } from '../settings/settings';
import { fastOn } from './ramadan';
import { timingsOn } from './times';

export function daysOfMonth(month: string): Day[] {
  return Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index)).filter((day) => day.startsWith(month));
}

/** The times of a month such as `2027-02`, and which of Ramadan's columns it needs. */
export function monthSheet(month: string, settings: Settings) {
  const days = daysOfMonth(month).map((day) => ({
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

export type MonthSheet = ReturnType<typeof monthSheet>;
