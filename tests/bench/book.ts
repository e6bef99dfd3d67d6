import { ACCOUNTS, FUNDS } from '../../src/domain/money/setup';
import { newId, startServer } from '../support/server';

const FIVE_YEARS = 1826;

const oneOf = (list, salt) => `json_extract('${JSON.stringify(list)}', '$[' || (n / ${salt} % ${list.length}) || ']')`;
const words = (count) => Array(count).fill('lower(hex(randomblob(3)))').join(" || ' ' || ");

/** What differs between the copies of the one real entry, as SQL of the copy's number `n`. The lowest are the newest. */
function varied(count) {
  const day = `date('now', (-n * ${FIVE_YEARS} / ${count}) || ' days')`;
  const awaits = `n % 5 = 0 AND n <= ${count / 400}`;
  return {
    day,
    created: `${day} || printf(' 09:%02d:%02d.000Z', n / 60 % 60, n % 60)`,
    keptUntil: `IIF(${awaits}, '', date(${day}, '90 days'))`,
    type: "IIF(n % 5, 'in', 'out')",
    amount: '500 * (1 + n * 7919 % 97)',
    account: oneOf(Object.values(ACCOUNTS), 7),
    fund: oneOf(Object.values(FUNDS), 11),
    party: words(2),
    phone: "printf('07%08d', n * 7919 % 100000000)",
    purpose: words(3),
    number: "IIF(n % 5, CAST(1000000 + n AS TEXT), '')",
    needsSecond: 'n % 5 = 0',
    awaits,
  };
}

export const anEntry = (values = {}) => ({
  ...{ id: newId(), day: new Date().toISOString().slice(0, 10), type: 'in', amount: 5000 },
  ...{ account: ACCOUNTS.mtn, fund: FUNDS.general, ...values },
});

/** A server whose book has `count` entries over five years. They are copied in SQL, with their sums and their rows in the log. */
export async function startServerWithBook(count) {
  const server = await startServer();
  const treasurer = await server.member();
  await server.grant(treasurer, ['money.manage', 'money.confirm']);
  const real = anEntry({ type: 'opening', day: new Date(Date.now() - FIVE_YEARS * 864e5).toISOString().slice(0, 10) });
  await server.write(treasurer, 'book.enter', real);

  const values = { id: 'substr(lower(hex(randomblob(8))), 2)', ...varied(count) };
  const columns = (await server.sql("SELECT name FROM pragma_table_info('bookEntries')")).rows.flat();
  for (let first = 1; first <= count; first += 10_000) {
    await server.sql(`INSERT INTO bookEntries ("${columns.join('", "')}")
      WITH RECURSIVE numbers(n) AS (SELECT ${first} UNION ALL SELECT n + 1 FROM numbers WHERE n < ${first + 9999})
      SELECT ${columns.map((column) => values[column] ?? `"${column}"`)} FROM numbers, bookEntries WHERE id = '${real.id}'`);
  }
  const asJson = (field) =>
    ['awaits', 'needsSecond'].includes(field) ? `json(IIF(entry.${field}, 'true', 'false'))` : `entry.${field}`;
  const data = Object.keys(varied(count)).map((field) => `'$.data.${field}', ${asJson(field)}`);
  await server.sql(`INSERT INTO _jamaa_changes (kind, id, audience, deleted, lastDay, change)
    SELECT kind, entry.id, audience, 0, IIF(entry.awaits, '9999-12-31', entry.keptUntil),
      json_set(change, '$.id', entry.id, '$.sort', entry.day || ' ' || entry.created, ${data})
    FROM _jamaa_changes AS log CROSS JOIN bookEntries AS entry
    WHERE kind = 'bookEntries' AND log.id = '${real.id}' AND entry.id != log.id`);
  await server.sql(`INSERT OR REPLACE INTO bookMonths (id, month, lines)
    SELECT 'month' || replace(month, '-', '') || '0000', month, json_group_array(json_object(
      'type', type, 'account', account, 'fund', fund, 'toAccount', '', 'toFund', '', 'amount', amount))
    FROM (SELECT substr(day, 1, 7) AS month, type, account, fund, SUM(amount) AS amount FROM bookEntries GROUP BY 1, 2, 3, 4)
    GROUP BY month`);
  await server.sql("DELETE FROM _jamaa_notes WHERE name = 'kind:bookMonths'");
  await server.stop();
  await server.start();
  return Object.assign(server, { treasurer });
}
