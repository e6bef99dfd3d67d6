import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { filesUnder, fingerprint } from '../../scripts/build/files';
import { inProject } from '../../scripts/support/paths';
import { aSite } from '../support/command';
import { scratch } from '../support/server';

const npm = (args, cwd) => execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

const read = (...parts) => readFileSync(join(...parts), 'utf8');
const namesIn = (files, pattern) =>
  new Set(files.flatMap((file) => Array.from(read(file).matchAll(pattern), ([, name]) => name)));

describe.skipIf(process.platform === 'win32')('the package', () => {
  let prefix, tarball, installed;
  beforeAll(() => {
    prefix = scratch();
    tarball = npm(['pack', '--pack-destination', prefix], inProject()).split('\n').at(-1);
    npm(['install', '--global', '--offline', '--prefix', prefix, `./${tarball}`], prefix);
    installed = join(prefix, 'lib/node_modules/jamaa');
  }, 120_000);
  afterAll(() => rmSync(prefix, { recursive: true, force: true }));

  /** Those of these packages whose name, or whose own licence or notice, the list in `part` lacks. */
  function missingFrom(part, folders) {
    const list = read(installed, part, 'licenses.txt');
    return [...folders].filter((folder) => {
      const { name, version, license } = JSON.parse(read(inProject(folder), 'package.json'));
      const own = readdirSync(inProject(folder)).filter((file) => /^(licen[sc]e|notice)/i.test(file));
      const isListed = (file) => list.includes(read(inProject(folder), file).trim());
      // Where the makers offer a choice of licences, one is enough.
      const hasTexts = / OR /.test(license) && own.length > 1 ? own.some(isListed) : own.every(isListed);
      return !list.includes(`\n${name} ${version} (`) || !hasTexts;
    });
  }

  test.each(['pb_hooks/bundle', 'dist/cli'])('holds the licence of each library in %s', (part) => {
    // The bundler heads each module with its path.
    const bundled = namesIn(filesUnder(join(installed, part)), /^\/\/ (\S*node_modules\/(?:@[^/]+\/)?[^/]+)/gm);
    expect(bundled.size).toBeGreaterThan(0);
    expect(missingFrom(part, bundled)).toEqual([]);
  });

  test("holds the licence of each library, style sheet and font that the site's sources name, and the Quran's", () => {
    const sources = filesUnder(inProject('src')).filter((file) => !/\.(test|d)\.tsx?$/.test(file));
    const named = namesIn(
      sources,
      /(?:^import (?!type )[^;]*?|import\(|^@import |url\()['"]((?:@[\w-]+\/)?\w[\w-]*)['"/]/gm,
    );
    const shipped = [...named, 'quran-json', 'quran-validator'].map((name) => `node_modules/${name}`);
    expect([...named]).toEqual(
      expect.arrayContaining(['react', 'workbox-core', 'tailwindcss', '@fontsource/amiri-quran']),
    );
    expect(missingFrom('dist/current', shipped)).toEqual([]);
    expect(read(installed, 'dist/current/licenses.txt')).toContain('Tanzil Project');
  });

  test('holds the whole licence of a library that only points to it', () => {
    expect(read(installed, 'pb_hooks/bundle/licenses.txt')).toMatch(/Mozilla Public License Version 2\.0.*Exhibit B/s);
  });

  test('has visitors download none of that', () => {
    for (const file of ['index.html', 'sw.js']) expect(read(installed, 'dist/current', file)).not.toContain('licenses');
  });

  test('installs alone, never writes to itself, and upgrades', async () => {
    expect(readdirSync(installed)).not.toContain('node_modules');
    const untouched = fingerprint([installed]);

    const site = await aSite({ SAMPLE_CONTENT: 'true' }, join(prefix, 'bin/jamaa'));
    expect(`jamaa-${await site.run(['--version'])}.tgz`).toBe(tarball);
    expect(await site.run(['--help'])).toMatch(/start.*backup.*restore.*admin/s);
    expect(await site.refuses(['start'], { DATA_DIR: join(installed, 'data') })).toContain(
      'inside the installed package',
    );
    const first = await site.start();
    const status = async (path) => (await fetch(site.address + path)).status;
    const [, script] = (await (await fetch(site.address)).text()).match(/(\/assets\/[\w-]+\.js)/);
    expect([await status(script), await status('/sw.js')]).toEqual([200, 200]);
    await site.run(['backup', 'all.zip']);
    await first.stop();
    expect(await site.run(['restore', 'all.zip'])).toMatch(/^Restored/);
    expect(fingerprint([installed])).toBe(untouched);

    // The next release, in which that script has another name.
    const build = join(installed, 'dist/current');
    for (const suffix of ['', '.br', '.gz'])
      renameSync(join(build, script + suffix), join(build, `assets/next.js${suffix}`));
    const record = JSON.parse(readFileSync(join(build, 'build.json'), 'utf8'));
    writeFileSync(join(build, 'build.json'), JSON.stringify({ ...record, sources: 'next' }));
    await (await site.start()).stop();
    await site.start();
    expect([await status(script), await status('/assets/next.js')]).toEqual([200, 200]);
  }, 240_000);
});
