import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COLLECTIONS } from '@/domain/core/collections';
import { hookBundles } from '../../scripts/build/hook-files';
import { inProject } from '../../scripts/support/paths';

const sources = readdirSync(inProject('pb_hooks/lib'), { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.(ts|js)$/.test(path) && !path.endsWith('.d.ts'))
  .map((path) => {
    const text = readFileSync(inProject('pb_hooks/lib', path), 'utf8');
    return { path, code: text.replace(/\/\*[\s\S]*?\*\/|(?<![:'])\/\/.*/g, ''), isCore: path.startsWith('core') };
  });
const found = (files, pattern) =>
  files.flatMap(({ path, code }) => Array.from(code.matchAll(pattern), ([match]) => `${path}: ${match}`));

/** What every feature stands on. `members` is also the name of an audience. */
const FOUNDATIONS = ['users', 'settings', 'signals', 'audit', 'members'];

test('the server’s core names no feature’s collection', () => {
  const names = Object.keys(COLLECTIONS).filter((name) => !FOUNDATIONS.includes(name));
  const named = new RegExp(`(['"]|\\b(FROM|JOIN|UPDATE|INTO) )(${names.join('|')})(\\b|_via_)(?![/.])`, 'g');
  expect(
    found(
      sources.filter(({ isCore }) => isCore),
      named,
    ),
  ).toEqual([]);
});

test('the server’s core imports no feature', () => {
  const features = readdirSync(inProject('pb_hooks/lib')).filter((name) => !/^core$|\./.test(name));
  const imported = new RegExp(`from '(\\.\\./)+(${features.join('|')})/.*'`, 'g');
  expect(
    found(
      sources.filter(({ isCore }) => isCore),
      imported,
    ),
  ).toEqual([]);
});

test('a feature reads records only through the typed helpers, so that a misspelt field does not compile', () => {
  const untyped =
    /\bcore\.Record\b|\be\.record\b|\.find(AllRecords|RecordById|RecordsBy\w+|FirstRecordBy\w+)\b|\bfindAnyRecord\b|\banyValuesOf\b/g;
  // These serve any collection, or PocketBase's own superusers. The last can import no helper.
  const generic = /^(operations|account\/own-data|events\/hooks\.js)/;
  expect(
    found(
      sources.filter(({ isCore, path }) => !isCore && !generic.test(path)),
      untyped,
    ),
  ).toEqual([]);
});

// Knip takes each index.ts for an entry, since it cannot follow `require`.
test('everything that a bundle exports is used by code that requires it', () => {
  // The tests' own hook runs the minute's job at an instant that they choose.
  const users = [...sources, { code: readFileSync(inProject('tests/support/reminder-job/main.pb.js'), 'utf8') }];
  const unused = hookBundles().flatMap(([bundle]) => {
    const built = readFileSync(inProject(`pb_hooks/bundle/${bundle}.js`), 'utf8');
    const names = Array.from(built.matchAll(/^exports\.(\w+) =/gm), ([, name]) => name);
    expect(names, bundle).not.toEqual([]);
    const isUsed = (name) =>
      users.some(({ code }) => code.includes(`/${bundle}.js`) && code.split(/\W/).includes(name));
    // `serverPartOf` reads `server`.
    return names.filter((name) => name !== 'server' && !isUsed(name)).map((name) => `${bundle}: ${name}`);
  });
  expect(unused).toEqual([]);
});
