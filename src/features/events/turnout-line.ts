import { describeTurnout } from '@/domain/events/event';

/** The foot of an event's card. A cancelled event has no list to be on, and nobody coming. */
export function turnoutLine(
  { cancelled, capacity }: { cancelled: boolean; capacity: number },
  { coming, waiting, going }: { coming: boolean; waiting: boolean; going: number },
): string {
  if (cancelled) return coming ? 'Cancelled after you replied' : '';
  if (going === 0 && capacity === 0) return '';
  return (coming && !waiting ? 'You are on the list · ' : '') + describeTurnout(going, capacity);
}
