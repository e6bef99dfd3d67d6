import { getEventListeners } from 'node:events';
import { expect, test } from 'vitest';
import { pause } from './waiting';

test('a pause that is over leaves no listener on the signal that could have stopped it', async () => {
  const { signal } = new AbortController();
  await pause(1, signal);
  expect(getEventListeners(signal, 'abort')).toEqual([]);
});
