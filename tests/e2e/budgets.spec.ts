import { test } from '@playwright/test';
import { expect } from '../support/browser';
import { BUDGETS, weighVisits } from '../support/bytes';
import { kilobytes } from '../support/meter';

test('a first visit, going offline, reopening and an update each keep to their bytes', async ({ page }) => {
  test.slow();
  const stages = await weighVisits(page);
  const paths = (stage) => stages[stage].map(({ path }) => path);
  for (const [stage, most] of Object.entries(BUDGETS))
    expect(kilobytes(stages[stage]), paths(stage).join(' ')).toBeLessThanOrEqual(most);

  // That what was weighed is the whole of it.
  expect(paths('home').join()).toMatch(/react-.*amiri|amiri.*react-/);
  expect(paths('offline').join()).toMatch(/assets\/checkout-/);
  expect(paths('reopening').join()).toMatch(/jamaa\/pull/);
  expect(paths('update').join()).toMatch(/prayer-times-page/);

  expect(paths('offline').filter((path) => /admin|papaparse/.test(path))).toEqual([]);
  // The page and the worker both want these.
  expect(paths('offline').filter((path) => /assets\/(react|router|core|index)-|dexie-\d/.test(path))).toHaveLength(5);
});
