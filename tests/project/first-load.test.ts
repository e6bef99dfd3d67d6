import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inProject } from '../../scripts/support/paths';

const read = (path) => readFileSync(inProject('dist/current', path), 'utf8');
const scripts = readdirSync(inProject('dist/current/assets'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.js'))
  .map((name) => `assets/${name}`);
const holding = (text) => scripts.filter((path) => read(path).includes(text));

test('the declarations are not in the first load, so a new one does not add to it', () => {
  // What every address loads. A tab's page also names the code that its screen will need.
  const [page] = read('index.html').match(/<template id="app-tags">.*?<\/template>/);
  const withRules = holding('@request.auth.id');
  expect(withRules).not.toEqual([]);
  expect(scripts.filter((path) => page.includes(path))).toContainEqual(expect.stringContaining('core-'));
  expect(withRules.filter((path) => page.includes(path) || path.includes('first-paint'))).toEqual([]);
});

test('the page and the worker share one copy of Dexie', () => {
  expect(holding('DatabaseClosed')).toEqual([expect.stringMatching(/^assets\/dexie-\d/)]);
});
