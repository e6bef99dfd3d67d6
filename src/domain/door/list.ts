import type { Admission } from './admission';

type Person = [id: string, name: string];
type Amount = [userId: string, shillings: number];
export type ListedTicket = [userId: string, code: string, guests: number, due: number];

/** What a door's phone holds. Unless it is `whole`, `people`, `tickets` and `admissions` are only those that changed. */
export interface DoorList {
  event: { id: string; title: string; date: string; price: number; fund: string; cancelled: boolean; updated: string };
  /** The event's ticket key. */
  key: string;
  /** When the server made the list, and when the phone must drop it, both by the server's clock. */
  at: number;
  until: number;
  cursor: string;
  whole: boolean;
  /** The register, so that a walk-in can be found on it. */
  people: Person[];
  tickets: ListedTicket[];
  /** How many of each a whole list has. */
  sizes: { people: number; tickets: number };
  /** Codes that are on no ticket now: cancelled, or left from an entry of the register that was merged. */
  oldCodes: [code: string, userId: string][];
  /** Those whom an organiser ticked as there, and no door let in. */
  ticked: string[];
  /** Of those who are not in yet: mobile money that they say they sent, and the treasurer has still to find. */
  claimed: Amount[];
  /** What the book has from those with no place, such as one who paid and then gave it up. */
  credit: Amount[];
  admissions: Admission[];
}

function updated<Row>(held: Row[], changed: Row[], keyOf: (row: Row) => string): Row[] {
  return changed.length === 0 ? held : [...new Map([...held, ...changed].map((row) => [keyOf(row), row])).values()];
}

/** Undefined if someone was deleted or merged meanwhile, which changes do not tell. Then fetch the whole list. */
export function withChanges(held: DoorList | undefined, changes: DoorList): DoorList | undefined {
  if (changes.whole) return changes;
  if (!held) return undefined;
  const old = new Set(changes.oldCodes.map(([code]) => code));
  const people = updated(held.people, changes.people, ([id]) => id);
  const tickets = updated(held.tickets, changes.tickets, ([userId]) => userId).filter(([, code]) => !old.has(code));
  if (people.length !== changes.sizes.people || tickets.length !== changes.sizes.tickets) return undefined;
  const admissions = updated(held.admissions, changes.admissions, ({ id }) => id);
  return { ...changes, whole: true, people, tickets, admissions };
}
