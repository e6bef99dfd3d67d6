import { type Checked, checked, oneLine, outOfRange, tooLong } from '../core/checks';
import { LIMITS } from '../core/limits';
import { amountProblem } from '../core/money';

/** One thing that happened at a door: people went in, cash was taken, or both. */
export const ADMITTED = {
  /** Whose ticket it was, or which member walked in. */
  userId: '',
  /** The ticket's short code. It is all that a door knows of a ticket that is newer than its list. */
  code: '',
  /** Only for a walk-in who is not on the register. */
  name: '',
  /** Whether that person went in. Guests can come without their host. */
  holder: false,
  guests: 0,
  cash: 0,
  walkIn: false,
  /** In milliseconds, by the server's clock as far as the door knows it. */
  at: 0,
};

export type Admitted = typeof ADMITTED;

/** What the server adds. `booked` says that the book has its cash. */
export const RECORDED = { keeper: '', undone: false, booked: false };

export type Admission = Admitted & typeof RECORDED & { id: string };

export const MOST_GUESTS_AT_ONCE = 20;

export function checkAdmitted<Typed extends Admitted>(typed: Typed): Checked<Typed> {
  const values = { ...typed, name: typed.userId || typed.code ? '' : oneLine(typed.name) };
  const isEmpty = !values.holder && values.guests === 0 && values.cash === 0;
  return checked<Admitted>(values, {
    name: tooLong('Name', values.name, LIMITS.name),
    code: /^(\w{8})?$/.test(values.code) ? undefined : 'A short code has 8 characters.',
    guests: Number.isInteger(values.guests)
      ? outOfRange('Guests', values.guests, 0, MOST_GUESTS_AT_ONCE)
      : 'Guests must be a whole number.',
    cash: amountProblem('Cash', values.cash, 0),
    holder: isEmpty ? 'Let someone in, or take some cash.' : undefined,
  }) as Checked<Typed>;
}

export const headsOf = ({ holder, guests }: Pick<Admitted, 'holder' | 'guests'>): number => Number(holder) + guests;

export const sumOf = <Item>(items: Item[], amountOf: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + amountOf(item), 0);

/** Of one person's admissions that stand. Doors that each let that person in saw the same party, so the largest counts. */
export function guestsIn(theirs: Admission[]): number {
  const hosts = theirs.filter(({ holder }) => holder).map(({ keeper }) => keeper);
  const guestsAt = (isDoor: (keeper: string) => boolean): number =>
    sumOf(theirs, ({ keeper, guests }) => (isDoor(keeper) ? guests : 0));
  const parties = hosts.map((host) => guestsAt((keeper) => keeper === host));
  return Math.max(0, ...parties) + guestsAt((keeper) => !hosts.includes(keeper));
}

/** Of one person's admissions that stand: how many went in, counting that person once however many doors did. */
export const peopleIn = (theirs: Admission[]): number => Number(theirs.some(({ holder }) => holder)) + guestsIn(theirs);

/** The admissions that stand, by the person that they are about. A walk-in with no account is a person apart. */
export function byPerson(admissions: Admission[]): Map<string, Admission[]> {
  const people = new Map<string, Admission[]>();
  for (const one of admissions) {
    const person = one.userId || one.code || one.id;
    if (!one.undone) people.set(person, [...(people.get(person) ?? []), one]);
  }
  return people;
}

interface Place {
  price: number;
  /** On the ticket. */
  guests: number;
  /** What the book has from them besides the doors' cash. Below zero if some of that cash has been paid back. */
  paidBefore: number;
}

/** What doors that could not hear each other did twice, going by one person's admissions that stand. */
export function doublesIn(theirs: Admission[], { price, guests, paidBefore }: Place) {
  const asGuests = theirs.filter((one) => !one.walkIn && one.guests > 0);
  const payments = [paidBefore, ...theirs.map(({ cash }) => cash)].filter(Boolean);
  const excess = sumOf(payments, Number) - price * Math.max(1 + guests, peopleIn(theirs));
  return {
    usedTwice:
      theirs.filter(({ holder }) => holder).length > 1 ||
      (asGuests.length > 1 && sumOf(asGuests, (one) => one.guests) > guests),
    /** In shillings. One payment that is more than the price is a gift, and no double. */
    overpaid: payments.length > 1 ? Math.max(0, excess) : 0,
  };
}
