import { memberToken } from '../session/credentials';
import { useSession } from '../session/session';
import { MOST_PICTURES, PRIVATE_CACHE } from '../store/caches';
import { fetchFile } from './fetch-file';
import { sdk } from './sdk';

let shared: { viewer: string | undefined; until: number; token: Promise<string> } | undefined;

/** One file token serves a whole page of photos. It is good for three minutes. */
function fileToken(viewer: string | undefined): Promise<string> {
  if (!shared || shared.viewer !== viewer || Date.now() > shared.until) {
    shared = {
      viewer,
      until: Date.now() + 60_000,
      token: sdk({ token: memberToken, onlyAsks: true }).files.getToken(),
    };
    shared.token.catch(() => {
      shared = undefined;
    });
  }
  return shared.token;
}

async function keep(path: string, picture: Blob): Promise<void> {
  const cache = await caches.open(PRIVATE_CACHE);
  await cache.put(path, new Response(picture));
  for (const oldest of (await cache.keys()).slice(0, -MOST_PICTURES)) await cache.delete(oldest);
}

/** A protected file's address changes every few minutes with its token, so it is kept under the bare one. */
export async function loadPrivatePicture(path: string, online: boolean): Promise<Blob | undefined> {
  const kept = await globalThis.caches?.match(path, { cacheName: PRIVATE_CACHE });
  if (kept || !online) return kept?.blob();

  const viewer = useSession.getState().member?.id;
  const address = new URL(path, location.origin);
  address.searchParams.set('token', await fileToken(viewer));
  const response = await fetchFile(address.href);
  if (!response.ok || !response.headers.get('Content-Type')?.startsWith('image/')) return undefined;
  const picture = await response.blob();
  // Not after a sign-out that happened meanwhile. A full phone still shows the picture.
  if (useSession.getState().member?.id === viewer) await keep(path, picture).catch(() => undefined);
  return picture;
}
