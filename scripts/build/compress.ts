import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { filesUnder } from './files';

/** Writes .br and .gz beside each text file. Browsers ask for Brotli only over HTTPS and on localhost. */
export async function compressFiles(folder: string): Promise<void> {
  const texts = filesUnder(folder).filter((path) => /\.(js|json|svg)$/.test(path) && !existsSync(`${path}.br`));
  await Promise.all(
    texts.map(async (path) => {
      const content = await readFile(path);
      await writeFile(`${path}.br`, await promisify(brotliCompress)(content));
      await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
    }),
  );
}
