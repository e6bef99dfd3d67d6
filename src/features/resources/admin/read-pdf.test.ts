import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPdf } from './read-pdf';

const pdf = readFileSync('pb_hooks/sample/twelve-hadith.pdf');

test('a PDF is known by its content, also with no extension or with bytes before its header', async () => {
  for (const parts of [[pdf], ['\ufeff\r\n', pdf]]) {
    const read = await readPdf(new File(parts, 'scan'));
    expect([read.type, Buffer.from(await read.arrayBuffer()).equals(pdf)]).toEqual(['application/pdf', true]);
  }
});

test.each([
  [['<html>Sign in to download</html>'], 'This file is not a PDF, whatever its name says.'],
  [[pdf.subarray(0, pdf.length / 2)], 'This PDF is cut short. Download or save it again.'],
  [[pdf, Buffer.alloc(51 * 1024 * 1024)], /^This PDF is 51.\d MB; the limit is 50 MB/],
])('anything else is refused with the reason (%#)', async (parts, reason) => {
  await expect(readPdf(new File(parts, 'book.pdf', { type: 'application/pdf' }))).rejects.toThrow(reason);
});
