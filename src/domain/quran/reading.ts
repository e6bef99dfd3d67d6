// A member's place and plan. Each of their phones and the server hold a copy, and any two merge to the same result.
import { MINUTE } from '../core/calendar';

const NO_PLACE = {
  /** Counted through the whole Quran. 0 until they have begun. */
  place: 0,
  /** They were reading by juz, not by surah. */
  byJuz: false,
  /** In milliseconds. 0 for a place that 0.2.0 stored. */
  movedAt: 0,
};

const NO_PLAN = {
  /** The day to finish by. Empty if there is no plan. */
  finishBy: '',
  /** When the plan was made, changed or ended, in milliseconds. */
  plannedAt: 0,
  /** The first verse not yet read. It is apart from the place, so that Friday's Al-Kahf does not upset the plan. */
  nextVerse: 0,
  /** The last day on which they read for the plan, and the verse at which that day began. */
  portionDay: '',
  portionFrom: 0,
};

export const NO_READING = { ...NO_PLACE, ...NO_PLAN };
export type Plan = typeof NO_PLAN;
export type Reading = typeof NO_READING;

/** The later place and the later plan. Of two copies of one plan, the one that has got further. A tie keeps `held`. */
export function mergeReadings(held: Reading, other: Reading): Reading {
  const { place, byJuz, movedAt } = other.movedAt > held.movedAt || !held.place ? other : held;
  const isAhead = (other.plannedAt - held.plannedAt || other.nextVerse - held.nextVerse) > 0;
  const { finishBy, plannedAt, nextVerse, portionDay, portionFrom } = isAhead ? other : held;
  return { place, byJuz, movedAt, finishBy, plannedAt, nextVerse, portionDay, portionFrom };
}

/** A time from a clock that runs fast would beat every honest one until that time came. */
export const notAfter = (now: number, at: number): number => (at > now + MINUTE ? now : at);

export function withoutFutureTimes(reading: Reading, now: number): Reading {
  return { ...reading, movedAt: notAfter(now, reading.movedAt), plannedAt: notAfter(now, reading.plannedAt) };
}
