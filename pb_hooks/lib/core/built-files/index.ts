// A bundle of its own, to keep it small: each slow download holds a JavaScript engine with this code loaded.

import { buildFolder, readBuilt } from '../site/builds';
import { addressOfCaller } from '../support/callers';
import { waitInQueue } from '../support/request-queues';
import { header, urlOf } from '../support/requests';

// Go takes MIME types from the operating system, and those differ.
const TYPES: Partial<Record<string, string>> = {
  js: 'text/javascript; charset=utf-8',
  css: 'text/css; charset=utf-8',
  json: 'application/json',
  txt: 'text/plain; charset=utf-8',
  svg: 'image/svg+xml',
  png: 'image/png',
  webp: 'image/webp',
  woff2: 'font/woff2',
};

const FOR_PAGES = ['X-Xss-Protection', 'X-Frame-Options', 'Cross-Origin-Opener-Policy'];

const ENCODINGS = [
  { name: 'br', suffix: '.br' },
  { name: 'gzip', suffix: '.gz' },
];

function fileInfo(folder: string, name: string): fs.FileInfo | null {
  try {
    return $os.stat($filepath.join(folder, name));
  } catch {
    return null;
  }
}

function accepts(e: core.RequestEvent, encoding: string): boolean {
  return header(e, 'Accept-Encoding')
    .split(',')
    .some((offer) => offer.split(';')[0]?.trim() === encoding && !/q=0(\.0*)?\s*$/.test(offer));
}

function cacheControl(name: string): string {
  if (name === 'sw.js') return 'no-cache';
  // These files get a new name when their content changes, so they can be cached for good.
  return /^(assets|quran)\//.test(name) ? 'public, max-age=31536000, immutable' : 'public, max-age=86400';
}

function send(e: core.RequestEvent, folder: string, name: string, type: string): void {
  const encoding = ENCODINGS.find((offer) => accepts(e, offer.name) && fileInfo(folder, name + offer.suffix));
  const sent = name + (encoding?.suffix ?? '');
  const headers = e.response.header();
  headers.set('Content-Type', type);
  headers.set('Cache-Control', cacheControl(name));
  // Replaces PocketBase's `Vary: Origin`, which makes the service worker download again what the page has cached.
  headers.set('Vary', 'Accept-Encoding');
  // These security headers matter only on a page, and would add a third to the size of our small scripts.
  if (!name.endsWith('.svg') && name !== 'sw.js') for (const unused of FOR_PAGES) headers.del(unused);
  if (encoding) headers.set('Content-Encoding', encoding.name);
  // The ETag is a hash of the content, not a date, so that browsers also notice a rollback to an older build.
  if (name === 'sw.js') headers.set('ETag', `W/"${JSON.parse(readBuilt('build.json')).worker}"`);
  e.fileFS($os.dirFS(folder), sent);
}

export function serveFile(e: core.RequestEvent): void {
  const name = urlOf(e).path.slice(1);
  const type = TYPES[/^(?:[\w-]+\/)*[\w-][\w.-]*\.(\w+)$/.exec(name)?.[1] ?? ''];
  const folder = type && [buildFolder('current'), buildFolder('previous')].find((build) => fileInfo(build, name));
  if (!type || !folder) throw new NotFoundError();
  waitInQueue(e, 'builtFiles', addressOfCaller(e), () => send(e, folder, name, type));
}
