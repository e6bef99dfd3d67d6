import type { Admission } from './admission';

export const doorPath = (event: string, part: 'list' | 'report' | `keepers/${string}`): string =>
  `/api/jamaa/doors/${event}/${part}`;

export type Reported = Admission & { keeperName: string };

/** What organisers see of an event's doors. */
export interface DoorReport {
  people: number;
  cash: number;
  /** Cash from before the book began, which it does not have. */
  unbooked: number;
  /** One who is no longer `named` is listed for the sake of what they did. */
  keepers: { id: string; name: string; named: boolean; people: number; cash: number }[];
  walkIns: Reported[];
  doubles: { name: string; usedTwice: boolean; overpaid: number; admissions: Reported[] }[];
}
