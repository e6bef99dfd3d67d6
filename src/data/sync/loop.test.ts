import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { loop } from './loop';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('document', { hidden: false });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function triesInAMinute(beforeFailing) {
  let tries = 0;
  async function work(gotSomewhere) {
    tries++;
    beforeFailing(gotSomewhere);
    throw new Error('The reply was lost.');
  }
  loop(work, async () => true).run();
  await vi.advanceTimersByTimeAsync(60_000);
  return tries;
}

test('on a dead line, each pause is longer than the last', async () => {
  expect(await triesInAMinute(() => {})).toBeLessThanOrEqual(6);
});

test('on a line that loses only some replies, a long outbox is not slowed down further and further', async () => {
  expect(await triesInAMinute((gotSomewhere) => gotSomewhere())).toBeGreaterThanOrEqual(24);
});
