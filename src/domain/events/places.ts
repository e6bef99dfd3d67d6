// Who gets a place. A member and their guests are a party, which gets its places together or not at all.
import { counted } from '../core/counted';
import { isOver, type WallClock } from './end';
import type { EventDetails } from './event';

export const MOST_WAITING = 500;

/** `going` counts guests too. `waiting` counts parties. */
export interface Turnout {
  going: number;
  waiting: number;
}

export const FULL = 'This event is full.';

export const describeGuests = (guests: number): string => counted(guests, 'guest');

export function whyClosed(event: EventDetails, now: WallClock): string | undefined {
  if (event.cancelled) return 'This event is cancelled.';
  return isOver(event, now) ? 'This event has passed.' : undefined;
}

/** Places that are free while someone waits for more of them are kept for that party. */
export function placesLeft(capacity: number, { going, waiting }: Turnout): number {
  if (capacity === 0) return Number.POSITIVE_INFINITY;
  return waiting > 0 ? 0 : Math.max(0, capacity - going);
}

export function guestsProblem(guests: number, { guests: most, capacity }: EventDetails): string | undefined {
  if (guests > most)
    return `You can bring ${most > 0 ? `at most ${describeGuests(most)}` : 'no guests'} to this event.`;
  return capacity > 0 && guests >= capacity ? `This event has only ${counted(capacity, 'place')}.` : undefined;
}

/** What a party pays. */
export const costOf = (price: number, guests: number): number => price * (1 + guests);

export function describeTurnout({ going, waiting }: Turnout, capacity: number): string {
  const taken = capacity > 0 ? `${going} of ${capacity} places taken` : `${going} coming`;
  return waiting > 0 ? `${taken}, ${waiting} waiting` : taken;
}
