import { describeTurnout, type Turnout } from '@/domain/events/places';

/** The foot of an event's card. A cancelled event has no list to be on, and nobody coming. */
export function turnoutLine(
  { cancelled, capacity }: { cancelled: boolean; capacity: number },
  { coming, waits, unsent, turnout }: { coming: boolean; waits: boolean; unsent: boolean; turnout: Turnout },
): string {
  if (cancelled) return coming ? 'Cancelled after you replied' : '';
  if (turnout.going === 0 && capacity === 0) return '';
  const own = coming && !unsent ? `You are on the ${waits ? 'waiting ' : ''}list · ` : '';
  return own + describeTurnout(turnout, capacity);
}
