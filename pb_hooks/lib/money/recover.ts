// After a restore, each phone sends its lost writes again, and the phones come in any order. So the answer to a write
// carries, signed, the entries that it made or stands on. Whichever phone comes first puts those back, even into a closed
// month, and the entry's own write then fills in its words.
import { readFields } from '@/domain/core/fields';
import { type BookEntry, ENTRY, reversalOf } from '@/domain/money/entry';
import { type Booked, FACTS } from '@/domain/money/schemas';
import { ACCOUNT, ACCOUNTS, FUND, FUNDS, SEMESTER } from '@/domain/money/setup';
import { findRecord, newRecord, present, valuesOf } from '../core/support/records';
import { isSigned, sign } from '../core/support/signatures';
import { Refused } from '../core/writes/handler';
import { addEntry } from './add-entry';
import { entryOf, requireEntry } from './state';

interface Context {
  app: core.App;
  id: string;
  earlier: { result: Booked } | undefined;
}

const BUILT_IN = [...Object.values(ACCOUNTS), ...Object.values(FUNDS)];

/** The entry, after those that must be in the book before it. */
function withForerunners(app: core.App, id: string): BookEntry[] {
  const entry = entryOf(requireEntry(app, id));
  const before = entry.replaces ? requireEntry(app, entry.replaces).getString('reversedBy') : entry.reverses;
  return [...(before ? withForerunners(app, before) : []), entry];
}

/**
 * Without an account's numbers or an appeal's place on the wall, which may have been changed for good reason, or its long
 * description.
 */
function setupOf(app: core.App, entries: BookEntry[]): Booked['setup'] {
  const named = entries.flatMap(({ account, toAccount, fund, toFund, semester }) => [
    account,
    toAccount,
    fund,
    toFund,
    semester,
  ]);
  const ids = Array.from(new Set(named)).filter((id) => id && !BUILT_IN.includes(id));
  return ids.flatMap((id): Booked['setup'] => {
    const account = findRecord(app, 'bookAccounts', id);
    const fund = findRecord(app, 'bookFunds', id);
    const semester = findRecord(app, 'duesSemesters', id);
    if (account)
      return [{ collection: 'bookAccounts', id, values: valuesOf(account, { name: '', type: ACCOUNT.type }) }];
    if (fund) return [{ collection: 'bookFunds', id, values: { ...valuesOf(fund, FUND), about: '', onWall: false } }];
    return semester ? [{ collection: 'duesSemesters', id, values: valuesOf(semester, SEMESTER) }] : [];
  });
}

/** The answer to a write that made or touched the entries with these ids. */
export function answer({ app, id, earlier }: Context, already: boolean, ids: string[]): Booked {
  const whole = ids.flatMap((one) => withForerunners(app, one));
  const [entries, setup] = [whole.map((entry) => readFields(FACTS, entry)), setupOf(app, whole)];
  return { already: earlier?.result.already ?? already, entries, setup, seal: sign(app, ['book', id, entries, setup]) };
}

/** Puts back what the write's earlier answer holds. Returns whether it came with one that we signed. */
export function recover({ app, id, earlier }: Context): boolean {
  if (!earlier) return false;
  const { entries, setup, seal } = earlier.result;
  if (!isSigned(app, ['book', id, entries, setup], seal)) return false;
  for (const one of setup) {
    const collection = one.collection as 'bookAccounts' | 'bookFunds' | 'duesSemesters';
    if (!findRecord(app, collection, one.id)) app.save(newRecord(app, collection, { ...one.values, id: one.id }));
  }
  for (const facts of entries) {
    if (findRecord(app, 'bookEntries', facts.id)) continue;
    const reversed = facts.reverses ? entryOf(present(findRecord(app, 'bookEntries', facts.reverses))) : undefined;
    if (!reversed) addEntry(app, { ...ENTRY, ...facts, recovered: true });
    else if (!reversed.reversedBy) {
      // From the entry as the book has it now: its message may have been booked again, to another fund.
      const reversal = reversalOf(reversed, { id: facts.id, reason: '' }, facts.day);
      addEntry(app, { ...reversal, enteredBy: facts.enteredBy, recovered: true });
    } else if (entries.some(({ replaces }) => replaces === reversed.id)) {
      const message = 'The server was restored, and someone has reversed or corrected that entry again since.';
      throw new Refused({ code: 'changed', message });
    }
  }
  return true;
}
