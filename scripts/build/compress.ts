import { existsSync } from 'node:fs';
import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { filesUnder } from './files';

/**
 * Writes .br and .gz beside each text file. Browsers ask for Brotli only over HTTPS and on localhost. It is slow, so a
 * file that is the same in `earlier`, this folder in the last build, takes its copies from there.
 */
export async function compressFiles(folder: string, earlier?: string): Promise<void> {
  const texts = filesUnder(folder).filter((path) => /\.(js|css|json|svg)$/.test(path) && !existsSync(`${path}.br`));
  await Promise.all(
    texts.map(async (path) => {
      const content = await readFile(path);
      const old = earlier && join(earlier, relative(folder, path));
      if (old && existsSync(`${old}.br`) && content.equals(await readFile(old))) {
        for (const suffix of ['.br', '.gz']) await copyFile(old + suffix, path + suffix);
        return;
      }
      await writeFile(`${path}.br`, await promisify(brotliCompress)(content));
      await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
    }),
  );
}
