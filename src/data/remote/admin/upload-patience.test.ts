import { expect, test } from 'vitest';
import { uploadPatience } from './upload-patience';

const MEGABYTE = 1024 * 1024;

test('a large upload is given time for a line of 60 kB a second to empty a 4 MB buffer', () => {
  expect(uploadPatience(30 * MEGABYTE)).toBeGreaterThan((4 * MEGABYTE) / 60);
});

test('a form with no file still fails within a minute on a dead line', () => {
  expect(uploadPatience(2000)).toBeLessThan(60_000);
});
