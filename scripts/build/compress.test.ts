import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { scratch } from '../../tests/support/server';
import { compressFiles } from './compress';

test('a build reuses the compressed copies of an unchanged file, and never those of a changed one', async () => {
  const [earlier, next] = [scratch(), scratch()];
  for (const name of ['same.js', 'changed.js']) {
    for (const suffix of ['', '.br', '.gz']) writeFileSync(join(earlier, name + suffix), `old${suffix}`);
  }
  writeFileSync(join(next, 'same.js'), 'old');
  writeFileSync(join(next, 'changed.js'), 'new');
  await compressFiles(next, earlier);
  const read = (name) => readFileSync(join(next, name));
  const changed = [brotliDecompressSync(read('changed.js.br')), gunzipSync(read('changed.js.gz'))];
  expect([read('same.js.br'), read('same.js.gz'), ...changed].map(String)).toEqual(['old.br', 'old.gz', 'new', 'new']);
});
