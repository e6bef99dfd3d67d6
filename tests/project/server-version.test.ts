import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { SOURCE_VERSION } from '../../scripts/pocketbase/compile';
import { PINNED } from '../../scripts/pocketbase/download';
import { versionOf } from '../../scripts/pocketbase/version';
import { untestedServerNotice } from '../../src/domain/operations/operator';
import { emptyFolder } from '../support/command';
import { startServer } from '../support/server';

const unix = test.skipIf(process.platform === 'win32');

/** The real server, under another version. */
function callingItself(version, contents = '') {
  const path = join(emptyFolder(), 'pocketbase');
  const script = `[ "$1" = --version ] && exec echo 'pocketbase version ${version}'\nexec '${process.env.POCKETBASE_BIN}' "$@"`;
  writeFileSync(path, `#!/bin/sh\n${script}\n${contents}`, { mode: 0o755 });
  return path;
}

unix('an untested PocketBase is named at the start and to admins', async () => {
  const server = await startServer({}, { binary: callingItself('0.42.0') });
  onTestFinished(server.close);
  const { untestedServer } = await server.ask('overview', undefined, 'GET');
  expect(untestedServer).toContain('PocketBase 0.42.0, which Jamaa has not been tested with');
  expect(server.printed[0]).toBe(`Warning: ${untestedServer}`);
});

test('the versions that Jamaa fetches by itself get no notice', () => {
  expect([PINNED.version, SOURCE_VERSION].map(untestedServerNotice)).toEqual([undefined, undefined]);
});

unix("a plain Go build is known by its module's version", () => {
  expect(versionOf(callingItself('(untracked)', 'dep\tganigeorgiev.com/pocketbase\tv0.42.1\th1:x'))).toBe('0.42.1');
});

unix('a binary that gives no version gets a notice', () => {
  expect(untestedServerNotice(versionOf(callingItself('(untracked)')))).toContain('unknown version');
});
