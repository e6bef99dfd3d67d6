import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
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

test.each([
  ['little-endian', (text) => Buffer.from(text, 'utf16le')],
  ['big-endian', (text) => Buffer.from(text, 'utf16le').swap16()],
])('%s UTF-16 with no mark is read however short it is, and whatever its script', (_order, saved) => {
  expect(read(saved('A=£\n'))).toEqual({ A: '£' });
  expect(read(saved(`# ${'إعدادات'.repeat(20)}\r\nPORT=1`))).toEqual({ PORT: '1' });
});

test('a password in Windows-1252 keeps its signs', () => {
  expect(read(Buffer.from('SMTP_PASSWORD=\x80\x92\xe0', 'latin1'))).toEqual({ SMTP_PASSWORD: '€’à' });
});

test('an empty value, a lone quote and a repeated name mean what they did in 0.2.0', () => {
  expect(read(`A=\nB='x\nC: 1\nc=3\nD="1\\n2"\nC=2 # it's #2\rE=3`)).toEqual({
    A: '',
    B: "'x",
    C: '2',
    D: '1\n2',
    E: '3',
  });
});

test('a quote that swallows the next setting is refused', () => {
  expect(() => read('SMTP_PASSWORD="abc\nSMTP_FROM=a@example.org"')).toThrow(/line 1: close the quote on this line/);
});

test.each([
  ['my pass#word', 'my pass'],
  ['#word', ''],
])('%j is still read up to its #, with a warning that does not show it', (typed, value) => {
  const warn = vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(read(`PORT=1 # see http://example.org/#ports\nHOST="a"#b\nSMTP_PASSWORD=${typed}`).SMTP_PASSWORD).toBe(value);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/line 3: SMTP_PASSWORD ends at the #\. If .* quotes\.$/)]]);
  warn.mockRestore();
});
