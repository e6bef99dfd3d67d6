// A door's decisions, from its list and what this phone has done since. Nothing here reads a clock or a network.
import { halfCode, readTicket, signedTicket, type Ticket } from '../events/ticket';
import { ADMITTED, type Admission, type Admitted, byPerson, peopleIn, sumOf } from './admission';
import type { DoorList, ListedTicket } from './list';

/** The HMAC-SHA256 of a text under the event's key, in hex. */
export type Hmac = (text: string) => Promise<string> | string;

/** Who is at the door: someone chosen by name, a short code, or a scanned ticket. All are known to be genuine. */
export type Arrival = { userId: string } | { code: string } | { ticket: Ticket };

export type Rejection = 'anotherEvent' | 'notOurs';

export async function readScan(text: string, event: string, hmac: Hmac): Promise<Arrival | Rejection> {
  const ticket = readTicket(text);
  if (!ticket) return 'notOurs';
  // Its signature is under a key that this door lacks. Either way it does not get in.
  if (ticket.event !== event) return 'anotherEvent';
  return signedTicket(ticket.body, await hmac(ticket.body)) === text ? { ticket } : 'notOurs';
}

/** What was typed, as the characters of a short code. People read 0 as O, and 1 as I or L. */
export const tidyCode = (typed: string): string =>
  typed.toUpperCase().replace(/[\s-]/g, '').replace(/O/g, '0').replace(/[IL]/g, '1');

export async function readCode(typed: string, hmac: Hmac): Promise<Arrival | Rejection> {
  const code = tidyCode(typed);
  return code.length === 8 && halfCode(await hmac(code.slice(0, 4))) === code.slice(4) ? { code } : 'notOurs';
}

/** The list, arranged for look-ups. */
export function indexList(list: DoorList) {
  return {
    list,
    names: new Map(list.people),
    tickets: new Map<string, ListedTicket>(list.tickets.map((ticket) => [ticket[0], ticket])),
    owners: new Map([...list.oldCodes, ...list.tickets.map(([userId, code]) => [code, userId] as const)]),
    cancelled: new Set(list.oldCodes.map(([, userId]) => userId)),
    ticked: new Set(list.ticked),
    claimed: new Map(list.claimed),
    credit: new Map(list.credit),
    /** The admissions whose cash the list's amounts allow for. */
    counted: new Set(list.admissions.filter(({ userId }) => userId).map(({ id }) => id)),
  };
}

/** What this phone has done, whether or not the server has it. */
export interface OwnWork {
  keeper: string;
  admitted: (Admitted & { id: string })[];
  undone: string[];
}

export function openDoor(index: ReturnType<typeof indexList>, { keeper, admitted, undone }: OwnWork) {
  const all = new Map<string, Admission>();
  for (const one of admitted) {
    const userId = one.userId || (index.owners.get(one.code) ?? '');
    all.set(one.id, { ...one, userId, keeper, undone: false, booked: false });
  }
  // The server's copy wins: an organiser may have undone it.
  for (const one of index.list.admissions) all.set(one.id, one);
  /** Cash that the list counts as paid, and this phone has handed back since. */
  const handedBack = new Map<string, number>();
  for (const id of undone) {
    const one = all.get(id);
    if (!one || one.undone) continue;
    all.set(id, { ...one, undone: true });
    if (index.counted.has(id)) handedBack.set(one.userId, (handedBack.get(one.userId) ?? 0) + one.cash);
  }
  const admissions = [...all.values()];
  return { ...index, keeper, admissions, handedBack, standing: byPerson(admissions) };
}

export type Door = ReturnType<typeof openDoor>;

export interface Judgement {
  verdict: 'welcome' | 'alreadyIn' | 'notPaid' | 'cancelled' | 'noTicket';
  userId: string;
  code: string;
  /** Empty for a typed code that is newer than the list. */
  name: string;
  hasTicket: boolean;
  /** The admission that let them in. There is none if an organiser ticked them. */
  entered: Admission | undefined;
  guestsLeft: number;
  due: number;
  /** Mobile money that they say they sent. It is still part of `due`. */
  claimed: number;
  /** What someone with no ticket has paid already. */
  credit: number;
}

/**
 * The check-in rule.
 *
 * 1. Of a scanned ticket and the list, the newer says whether there is a place, for how many guests, and what is due.
 * 2. A genuine code that the list has never heard of is trusted: it is newer, or a restore has lost it for the moment.
 * 3. Someone who is in is told so, whatever has become of their ticket. Otherwise they need a ticket with nothing due.
 */
export function judge(door: Door, arrival: Arrival): Judgement {
  const scanned = 'ticket' in arrival ? arrival.ticket : undefined;
  const shown = scanned?.code ?? ('code' in arrival ? arrival.code : '');
  const userId = 'userId' in arrival ? arrival.userId : ((shown && door.owners.get(shown)) ?? '');
  const listed = door.tickets.get(userId);

  const handedBack = door.handedBack.get(userId) ?? 0;
  let place = listed && { guests: listed[2], due: listed[3] + handedBack };
  if (scanned && (!userId || scanned.issued > door.list.at)) place = scanned;
  else if (!userId) place = { guests: 0, due: door.list.event.price };

  const theirs = door.standing.get(userId || shown) ?? [];
  const [entered] = theirs.filter(({ holder }) => holder).sort((a, b) => a.at - b.at);
  const due = Math.max(0, (place?.due ?? 0) - sumOf(theirs, ({ id, cash }) => (door.counted.has(id) ? 0 : cash)));
  const without = door.cancelled.has(userId) ? 'cancelled' : 'noTicket';
  const withPlace = door.list.event.cancelled ? 'cancelled' : due > 0 ? 'notPaid' : 'welcome';
  return {
    verdict: entered || door.ticked.has(userId) ? 'alreadyIn' : place ? withPlace : without,
    userId,
    code: shown || (listed?.[1] ?? ''),
    name: door.names.get(userId) ?? scanned?.name ?? '',
    hasTicket: place !== undefined,
    entered,
    guestsLeft: Math.max(0, (place?.guests ?? 0) - sumOf(theirs, ({ guests }) => guests)),
    due,
    claimed: door.claimed.get(userId) ?? 0,
    credit: place ? 0 : Math.max(0, (door.credit.get(userId) ?? 0) - handedBack),
  };
}

/** The admission of someone who has been judged. By default it is of that person alone, with no cash. */
export function admissionOf({ userId, code, hasTicket }: Judgement, what: Partial<Admitted>): Admitted {
  return { ...ADMITTED, userId, code, holder: true, walkIn: !hasTicket, ...what };
}

export function countsOf(door: Door) {
  const own = door.admissions.filter(({ keeper, undone }) => keeper === door.keeper && !undone);
  const ticked = [...door.ticked].filter((id) => !door.standing.get(id)?.some(({ holder }) => holder));
  return {
    /** At every door that this one has heard from. */
    people: sumOf([...door.standing.values()], peopleIn) + ticked.length,
    expected: sumOf(door.list.tickets, ([, , guests]) => 1 + guests),
    /** What this doorkeeper should be holding. */
    cash: sumOf(own, ({ cash }) => cash),
  };
}
