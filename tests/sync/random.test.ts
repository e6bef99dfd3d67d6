import { afterAll, expect, test } from 'vitest';
import { preparePhones } from '../support/phones';
import { setting } from '../support/setting';
import { ACTIONS } from './random/actions';
import { IFTAR } from './random/iftar/story';
import { playStories } from './random/play';
import { judge } from './random/verdict';
import { openWorld } from './random/world';

const [days, iftars] = [setting('SYNC_RUNS', 2), setting('SYNC_RUNS', 1)];

const phones = await preparePhones();
afterAll(phones.close);

test('whatever people and the network do, phones end equal to the server, and each write is applied once or visibly refused', {
  timeout: 90_000 * days,
}, async () => {
  const story = { openWorld, actions: ACTIONS, size: { phones: 3, lines: 4, steps: 60 }, judge };
  const tally = await playStories(story, { phones, numRuns: days, seed: setting('SYNC_SEED', 1) });
  expect(tally['writes landed']).toBeGreaterThan(0);
});

test('an iftar with two doors and a stall ends with attendance, stock and the book agreeing with what was done', {
  timeout: 180_000 * iftars * IFTAR.size.decks,
}, async () => {
  const seed = setting('SYNC_SEED', IFTAR.seed);
  const tally = await playStories(IFTAR, { phones, numRuns: iftars, seed });
  // Another seed's story may well lack one of them.
  const wanted = seed === IFTAR.seed ? IFTAR.mustHappen : ['writes landed'];
  expect(wanted.filter((what) => !tally[what])).toEqual([]);
});
