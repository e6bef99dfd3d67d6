import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { takeZip } from '../../support/backups';
import { startServer } from '../../support/server';
import { MISHAPS, startBadLine } from './bad-line';

const record = (model) => fc.record(model, { noNullPrototype: true });
const exactly = (count, item) => fc.array(item, { minLength: count, maxLength: count });

function storyOf({ actions, size }) {
  const step = record({
    action: fc.oneof(...Object.entries(actions).map(([name, [weight]]) => ({ weight, arbitrary: fc.constant(name) }))),
    user: fc.nat(size.phones - 1),
    n: fc.nat(99),
    // Part of the story: it decides which requests are still under way at the next step.
    pause: fc.nat(60),
  });
  const mishap = record({
    mishap: fc.oneof(fc.constant('none'), fc.constantFrom(...Object.keys(MISHAPS))),
    ms: fc.nat(150),
  });
  // With no number of steps, each action happens exactly as often as its weight, so that a short story lacks none.
  const deck = Object.entries(actions).flatMap(([name, [weight]]) => Array(weight * (size.decks ?? 1)).fill(name));
  const dealt = fc
    .tuple(fc.shuffledSubarray(deck, { minLength: deck.length }), exactly(deck.length, step))
    .map(([names, steps]) => steps.map((one, index) => ({ ...one, action: names[index] })));
  return record({
    steps: size.steps ? exactly(size.steps, step) : dealt,
    mishaps: exactly(size.lines, exactly(23, mishap)),
  });
}

/** Plays `numRuns` random stories, each on a new server, and returns how often each thing happened. */
export async function playStories({ openWorld, actions, size, judge }, { phones, numRuns, seed }) {
  const tally = {};
  const count = (what, times = 1) => Object.assign(tally, { [what]: (tally[what] ?? 0) + times });

  async function play({ steps, mishaps }) {
    const server = await startServer();
    const lines = await Promise.all(mishaps.map(() => startBadLine(server)));
    const world = {
      ...{ server, phones, lines, count },
      /** What officers did outside the outbox, such as `deleted <write id>`. A restore undoes it. */
      byHand: new Set(),
      /** The order numbers that phones had been given before a restore. */
      numbers: new Map(),
    };
    try {
      Object.assign(world, await openWorld(world));
      world.backups = [{ zip: await takeZip(server), byHand: new Set() }];
      for (const [index, line] of lines.entries()) line.spoil(mishaps[index]);
      for (const { action, user, n, pause } of steps) {
        await actions[action][1](world, world.users[user], n);
        await sleep(pause);
        count(action);
      }
      await Promise.all(lines.map((line) => line.mend()));
      for (const line of lines) line.isDown = false;
      for (const { phone } of world.users) await phone.wake();
      for (const { state, recovered } of await judge(world)) count(`writes ${state}${recovered ? ' again' : ''}`);
      for (const [name, times] of lines.flatMap(({ met }) => Object.entries(met))) count(name, times);
    } finally {
      for (const { phone } of world.users ?? []) phone.kill();
      for (const line of lines) line.close();
      await server.close();
    }
  }

  // The seed fixes the story but not the timing, so shrinking would chase a failure that comes and goes.
  const story = storyOf({ actions, size });
  await fc.assert(fc.asyncProperty(story, play), { numRuns, seed, endOnFailure: true, unbiased: true });
  if (process.env.SYNC_RUNS) console.log(tally);
  return tally;
}
