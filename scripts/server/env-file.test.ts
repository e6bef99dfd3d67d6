import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { scratch } from '../../tests/support/server';
import { readEnvFile } from './env-file';

const folder = scratch();
afterAll(() => rmSync(folder, { recursive: true }));

function read(content) {
  writeFileSync(join(folder, '.env'), content);
  return readEnvFile(join(folder, '.env'));
}

const CLEAN = 'PORT=9000\n# Mail\nSMTP_USERNAME="café #1"\n';

test.each([
  ['as UTF-8', CLEAN],
  ['with a byte order mark and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['as UTF-16 with no mark', Buffer.from(CLEAN, 'utf16le')],
  ['as Windows-1252', Buffer.from(CLEAN, 'latin1')],
  ['with spaces, export and lower case', ` export port = 9000 # a note\n\nSMTP_USERNAME='café #1'`],
])('a .env saved %s reads the same', (_how, content) => {
  expect(read(content)).toEqual({ PORT: '9000', SMTP_USERNAME: 'café #1' });
});

test('a line that would be misread is named', () => {
  expect(() => read('PORT=1\nHOST 0.0.0.0')).toThrow(/line 2: a setting is written NAME=value/);
  expect(() => read('SMTP_PASSWORD=abc#def')).toThrow(/line 1: put a value that holds # in quotes/);
});
