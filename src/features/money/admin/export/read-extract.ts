import { type ListQuery, readEveryPage } from '@/data/remote/admin/list-query';
import { Failure } from '@/data/remote/failure';
import type { BookEntry } from '@/domain/money/entry';
import type { Extract } from '@/domain/money/journal';
import type { Named, Period } from '@/domain/money/report';
import type { BookMonth } from '@/domain/money/totals';

const FIELDS =
  'id,created,day,type,amount,account,fund,toAccount,toFund,party,phone,purpose,semester,number,reverses,reversedBy,replaces,awaits,enteredByName,confirmedByName';
const TRIES = 3;

const order = ({ day, created }: BookEntry): string => `${day} ${created}`;

/**
 * The period as the server has it. Entries come a page at a time, so if one is added meanwhile they are read again:
 * the file could otherwise hold a correction without its reversal.
 */
export async function readExtract(pb: Parameters<typeof readEveryPage>[0], period: Period): Promise<Extract> {
  const read = <Item extends { id: string }>(query: ListQuery) => readEveryPage<Item>(pb, query);
  // `~` sorts after the rest of any day or month.
  const end = `${period}~`;
  const readMonths = () => read<BookMonth>({ collection: 'bookMonths', sort: 'month', where: { 'month <': end } });
  const readNames = (collection: string) => read<Named>({ collection, sort: 'created', fields: 'id,created,name' });

  for (let tries = 0; tries < TRIES; tries++) {
    const months = await readMonths();
    const where = { 'day >=': period || undefined, 'day <': end };
    const entries = await read<BookEntry>({ collection: 'bookEntries', sort: 'day', where, fields: FIELDS });
    if (JSON.stringify(await readMonths()) !== JSON.stringify(months)) continue;
    const [accounts, funds, semesters] = await Promise.all([
      readNames('bookAccounts'),
      readNames('bookFunds'),
      readNames('duesSemesters'),
    ]);
    entries.sort((a, b) => Number(order(a) > order(b)) - Number(order(a) < order(b)));
    return { period, accounts, funds, semesters, months, entries };
  }
  throw new Failure(409, { message: 'Entries are being added to this period. Try again when they have all arrived.' });
}
