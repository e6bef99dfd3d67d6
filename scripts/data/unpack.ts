import { cpSync, createWriteStream, mkdirSync, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { dirname, join, normalize, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import { openPromise } from 'yauzl';
import { NOT_IN_BACKUPS } from '../../src/domain/operations/operator';

/** These belong to the machine and are never restored, though a folder or a hand-made zip may contain them. */
const NOT_RESTORED = [...NOT_IN_BACKUPS, 'backups', '.autocert_cache', '.pb_temp_to_delete', 'lost+found'];
const isRestored = (name: string): boolean => !NOT_RESTORED.includes(normalize(name).split(sep)[0] ?? '');

/** As a stream, since a backup can be larger than the memory. yauzl refuses names that lead out of `target`. */
async function unzip(file: string, target: string): Promise<void> {
  const zip = await openPromise(file);
  for await (const entry of zip.eachEntry()) {
    if (entry.fileName.endsWith('/') || !isRestored(entry.fileName)) continue;
    const path = join(target, entry.fileName);
    mkdirSync(dirname(path), { recursive: true });
    let sum = 0;
    async function* summed(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
      for await (const chunk of chunks) {
        sum = crc32(chunk, sum);
        yield chunk;
      }
    }
    await pipeline(await zip.openReadStreamPromise(entry), summed, createWriteStream(path, { flush: true }));
    if (sum !== entry.crc32) throw new Error(`${entry.fileName} fails its checksum`);
  }
}

/** Copies a backup, or a data folder such as the one that an earlier restore replaced, into `target`. */
export async function unpack(source: string, target: string): Promise<void> {
  mkdirSync(target);
  if (!statSync(source).isDirectory()) return unzip(source, target);
  for (const name of (await readdir(source)).filter(isRestored)) {
    cpSync(join(source, name), join(target, name), { recursive: true });
  }
}
