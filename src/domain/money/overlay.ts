// The book as it will be once the phone's waiting writes have arrived. The server does the same with them.
import type { Day } from '../core/calendar';
import type { Writes } from '../core/writes';
import { type BookEntry, entriesOf, needsSecondOfficer, reversalOf } from './entry';
import type { Account } from './setup';
import { type BookMonth, firstOpenDay, MONTH, monthId, monthOf, withEntry } from './totals';

type BookWriteType = Extract<keyof Writes, `book.${string}`>;
export type BookWrite = {
  [Type in BookWriteType]: { type: Type; payload: Writes[Type]['payload']; owner: string; createdAt: number };
}[BookWriteType];

/** `write` made it, and no pull has brought it back yet. */
export type ShownEntry<Write = BookWrite> = BookEntry & { write?: Write };

interface Held {
  accounts: Account[];
  entries: BookEntry[];
  months: BookMonth[];
}

export const closedThroughOf = (months: BookMonth[]): string =>
  months.reduce((last, { month, closed }) => (closed && month > last ? month : last), '');

/** The entries that a write makes or is about. `withWrites` needs no others to get the months right. */
export function entriesNamedBy({ type, payload }: BookWrite): string[] {
  if (type === 'book.enter') return entriesOf(payload).map(({ id }) => id);
  if (type === 'book.reverse') return [payload.entry, payload.id, payload.instead?.id ?? payload.id];
  return 'entry' in payload ? [payload.entry] : [];
}

/** Entries come back newest first, and months oldest first. */
export function withWrites<Write extends BookWrite>(held: Held, writes: Write[]) {
  const entries = new Map<string, ShownEntry<Write>>(held.entries.map((entry) => [entry.id, entry]));
  const months = new Map(held.months.map((month) => [month.month, month]));
  const monthFor = (month: string): BookMonth => months.get(month) ?? { ...MONTH, id: monthId(month), month };
  const openDay = (day: Day): Day => firstOpenDay(day, closedThroughOf([...months.values()]));

  function add(entry: BookEntry, write: Write): void {
    if (entries.has(entry.id)) return;
    const inCash = held.accounts.some(({ id, type }) => id === entry.account && type === 'cash');
    const awaits = !entry.reverses && needsSecondOfficer(entry, inCash);
    const created = new Date(write.createdAt).toISOString().replace('T', ' ');
    entries.set(entry.id, { ...entry, awaits, needsSecond: awaits, enteredBy: write.owner, created, write });
    const month = monthFor(monthOf(entry.day));
    months.set(month.month, { ...month, lines: withEntry(month.lines, entry) });
  }

  for (const write of writes) {
    const { type, payload }: BookWrite = write;
    if (type === 'book.enter') for (const entry of entriesOf(payload)) add(entry, write);
    if (type === 'book.close') months.set(payload.month, { ...monthFor(payload.month), closed: true });
    const entry = 'entry' in payload ? entries.get(payload.entry) : undefined;
    if (!entry || entry.reversedBy) continue;
    if (type === 'book.confirm') entries.set(entry.id, { ...entry, awaits: false, confirmedBy: write.owner });
    if (type === 'book.name') {
      const { userId, semester, claim } = payload;
      entries.set(entry.id, { ...entry, claim: claim || entry.claim, ...(!entry.userId && { userId, semester }) });
    }
    if (type === 'book.reverse') {
      entries.set(entry.id, { ...entry, awaits: false, reversedBy: payload.id });
      add(reversalOf(entry, payload, openDay(entry.day)), write);
      const [instead] = payload.instead ? entriesOf(payload.instead) : [];
      if (instead) add({ ...instead, replaces: entry.id }, write);
    }
  }
  const order = ({ day, created }: BookEntry): string => `${day} ${created}`;
  return {
    entries: [...entries.values()].sort((a, b) => (order(a) < order(b) ? 1 : -1)),
    months: [...months.values()].sort((a, b) => (a.month < b.month ? -1 : 1)),
  };
}
