/** A file on the server, as the list of resources gives it. */
export interface SavedFile {
  path: string;
  title: string;
  bytes: number;
}

/** A download that has begun. */
export interface PartFile extends SavedFile {
  /** How many of its bytes are on the phone. */
  arrived: number;
  /** The server's ETag or Last-Modified for those bytes. */
  version: string;
}

// Each part is an entry of a cache, under the file's address and the place of its first byte.
const keyOf = (path: string, from: number): string => `${path}?from=${from}`;

export function storePart(cache: Cache, file: PartFile, part: Blob): Promise<void> {
  const headers = {
    'Content-Length': String(part.size),
    'X-Title': encodeURIComponent(file.title),
    'X-Total': String(file.bytes),
    'X-Version': file.version,
  };
  return cache.put(keyOf(file.path, file.arrived), new Response(part, { headers }));
}

/** From the first byte on, as far as they join up. Their bodies stay on the disk until they are read. */
export async function partsOf(cache: Cache, path: string): Promise<{ parts: Response[]; arrived: number }> {
  const parts: Response[] = [];
  let arrived = 0;
  for (let part = await cache.match(keyOf(path, 0)); part; part = await cache.match(keyOf(path, arrived))) {
    parts.push(part);
    arrived += Number(part.headers.get('Content-Length'));
  }
  return { parts, arrived };
}

export async function readPartFile(cache: Cache, path: string): Promise<PartFile> {
  const { parts, arrived } = await partsOf(cache, path);
  const header = (name: string): string => parts[0]?.headers.get(name) ?? '';
  const [title, bytes] = [decodeURIComponent(header('X-Title')), Number(header('X-Total'))];
  return { path, title, bytes, arrived, version: header('X-Version') };
}

export async function listPartFiles(cache: Cache): Promise<PartFile[]> {
  const paths = new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));
  return Promise.all(Array.from(paths, (path) => readPartFile(cache, path)));
}

export async function dropParts(cache: Cache, path: string): Promise<void> {
  await cache.delete(path, { ignoreSearch: true });
}
