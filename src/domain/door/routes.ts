import { HOUR } from '../core/calendar';
import type { Admission } from './admission';

/** For an event that runs late, and for counting the cash. */
export const OPEN_AFTER_THE_END = 6 * HOUR;

export const doorPath = (event: string, part: 'list' | 'report' | 'weeks' | `keepers/${string}`): string =>
  `/api/jamaa/doors/${event}/${part}`;

/** `paidBack` says that the treasurer has reversed its cash, so removing it hands back nothing more. */
export type Reported = Admission & { keeperName: string; paidBack: boolean };

/** Those who came to a series and have no tick, by each week's id. `visitors` are walk-ins who are not on the register. */
export type DoorWeeks = Record<string, { guests: number; visitors: number }>;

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
