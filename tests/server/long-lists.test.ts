import { expect, test } from 'vitest';
import { readEveryPage } from '../../src/data/remote/admin/list-query';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
// Three instants only, so that every page ends among records of the same one.
await server.sql(`INSERT INTO audit (id, topic, what, by, created)
  WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 2400)
  SELECT printf('%015d', n), IIF(n % 8, 'export', 'price'), 'Exported', 'Admin', '2027-03-0' || (1 + n % 3) || ' 10:00:00.000Z' FROM numbers`);

test.each([
  ['created', 'created'],
  ['-created', 'created DESC'],
  ['what', 'what'],
])('an export sorted by %s has each matching record once, in order', async (sort, inSql) => {
  const read = await readEveryPage(server.admin, { collection: 'audit', sort, where: { topic: 'export' } });
  const { rows } = await server.sql(
    `SELECT GROUP_CONCAT(id) FROM (SELECT id FROM audit WHERE topic = 'export' ORDER BY ${inSql}, id)`,
  );
  expect(read).toHaveLength(2100);
  expect(read.map(({ id }) => id).join()).toBe(rows[0][0]);
});
