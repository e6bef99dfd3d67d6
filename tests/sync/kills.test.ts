import { expect, test } from 'vitest';
import { anOrder, newId } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const KILLS = 20;

test(`killed ${KILLS} times under order traffic, the server loses and doubles no order that it acknowledged`, async () => {
  const order = anOrder(await server.product());
  const buyers = await Promise.all(Array.from({ length: 4 }, () => server.member()));
  const acknowledged = [];
  let starts = Promise.resolve();
  let interrupted = 0;
  let selling = true;

  // As a phone does: the same write again until it is answered, and never after that.
  async function keepOrdering(buyer) {
    for (let id = newId(); selling; id = newId()) {
      let answer;
      while (!answer) {
        await starts;
        answer = await server.write(buyer, 'order.place', order, { id }).catch(() => void interrupted++);
      }
      acknowledged.push(`${id} ${answer.body.result?.number ?? answer.text}`);
    }
  }
  const traffic = Promise.all(buyers.map(keepOrdering));
  for (let kill = 0; kill < KILLS; kill++) {
    // The buyers never pause, so each kill finds the other three at some point of a write.
    const enough = acknowledged.length + buyers.length + (kill % buyers.length);
    await expect.poll(() => acknowledged.length, { interval: 5 }).toBeGreaterThan(enough);
    starts = server.kill().then(() => server.start());
    await starts;
  }
  selling = false;
  await traffic;

  const stored = await server.superuser.collection('orders').getFullList();
  expect(stored.map(({ writeId, number }) => `${writeId} ${number}`).sort()).toEqual(acknowledged.sort());
  expect(interrupted).toBeGreaterThanOrEqual(KILLS);
  const { rows } = await server.sql(`SELECT
    (SELECT COUNT(*) FROM _jamaa_receipts),
    (SELECT COUNT(*) FROM _jamaa_changes WHERE kind = 'orders'),
    (SELECT * FROM pragma_integrity_check)`);
  expect(rows[0].map(String)).toEqual([`${stored.length}`, `${stored.length}`, 'ok']);
});
