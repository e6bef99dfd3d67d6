import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import PocketBase, { BaseAuthStore } from 'pocketbase';
import { afterAll, expect, test } from 'vitest';
import { takeZip } from '../support/backups';
import { addEventWith } from '../support/events';
import { preparePhones } from '../support/phones';
import { anEvent, PASSWORD, startServer } from '../support/server';
import { setting } from '../support/setting';
import { ACTIONS } from './random/actions';
import { MISHAPS, startBadLine } from './random/bad-line';
import { judge } from './random/verdict';

const [numRuns, seed] = [setting('SYNC_RUNS', 2), setting('SYNC_SEED', 1)];

const phones = await preparePhones();
afterAll(phones.close);

const record = (model) => fc.record(model, { noNullPrototype: true });
const step = record({
  action: fc.oneof(...Object.entries(ACTIONS).map(([name, [weight]]) => ({ weight, arbitrary: fc.constant(name) }))),
  user: fc.nat(2),
  n: fc.nat(99),
  // Part of the story: it decides which requests are still under way at the next step.
  pause: fc.nat(60),
});
const mishap = record({
  mishap: fc.oneof(fc.constant('none'), fc.constantFrom(...Object.keys(MISHAPS))),
  ms: fc.nat(150),
});
const exactly = (count, item) => fc.array(item, { minLength: count, maxLength: count });
const story = record({ steps: exactly(60, step), mishaps: exactly(4, exactly(23, mishap)) });

/** One member with two phones, another with one, and an admin, each on a line of their own. */
async function openWorld(server, lines) {
  const [first, second] = await Promise.all([server.member(), server.member()]);
  await Promise.all([server.product(), server.product({ name: 'Cap', price: 8000 })]);
  for (const capacity of [0, 1]) await server.admin.collection('events').create(anEvent({ capacity }));
  // So long that the coming ones, and the past ones, each take two pages.
  const description = 'ل'.repeat(5000);
  for (const year of [2016, 2017, 2018, 2019, 2020, 2091, 2092, 2093, 2094, 2095]) {
    await addEventWith(server, [server.admin], { description, date: `${year}-01-01` });
  }
  const users = await Promise.all(
    [first, first, second].map(async (member, index) => {
      const phone = await phones.open(lines[index].address);
      await phone.signIn({ email: member.email, password: PASSWORD });
      await phone.start();
      await expect.poll(() => phone.list('products')).toHaveLength(2);
      return { member, phone, line: lines[index], submitted: [] };
    }),
  );
  const admin = new PocketBase(lines[3].address, new BaseAuthStore());
  admin.authStore.save(server.admin.token);
  return {
    ...{ server, phones, lines, users, admin },
    backups: [{ zip: await takeZip(server), deleted: new Set() }],
    /** Writes whose record an admin tried to delete, and orders that their buyer cancelled. */
    deleted: new Set(),
    cancelled: new Set(),
    /** The order numbers that phones had been given before a restore. */
    numbers: new Map(),
  };
}

test('whatever people and the network do, phones end equal to the server, and each write is applied once or visibly refused', {
  timeout: 90_000 * numRuns,
}, async () => {
  const tally = {};
  const count = (what, times = 1) => Object.assign(tally, { [what]: (tally[what] ?? 0) + times });

  async function play({ steps, mishaps }) {
    const server = await startServer();
    const lines = await Promise.all(mishaps.map(() => startBadLine(server)));
    let world;
    try {
      world = await openWorld(server, lines);
      for (const [index, line] of lines.entries()) line.spoil(mishaps[index]);
      for (const { action, user, n, pause } of steps) {
        await ACTIONS[action][1](world, world.users[user], n);
        await sleep(pause);
        count(action);
      }
      await Promise.all(lines.map((line) => line.mend()));
      for (const { phone } of world.users) await phone.wake();
      for (const { state, recovered } of await judge(world)) count(`writes ${state}${recovered ? ' again' : ''}`);
      for (const [name, times] of lines.flatMap(({ met }) => Object.entries(met))) count(name, times);
    } finally {
      for (const { phone } of world?.users ?? []) phone.kill();
      for (const line of lines) line.close();
      await server.close();
    }
  }

  // The seed fixes the story but not the timing, so shrinking would chase a failure that comes and goes.
  await fc.assert(fc.asyncProperty(story, play), { numRuns, seed, endOnFailure: true, unbiased: true });
  if (process.env.SYNC_RUNS) console.log(tally);
  expect(tally['writes landed']).toBeGreaterThan(0);
});
