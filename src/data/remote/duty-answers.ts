// The answer of a route, kept on an officer's phone for as long as they have the duty that needs it.
import { can, type Permission } from '@/domain/core/permissions';
import { memberToken } from '../session/credentials';
import { useSession } from '../session/session';
import { DUTY_CACHE } from '../store/caches';
import { callServer } from './call-server';

export interface DutyRoute {
  path: string;
  /** A duty that is no permission ends by the clock. `lastsFor` gives the milliseconds that are left, from the answer. */
  duty: Permission | { lastsFor(answer: never): number };
  /** In place of a plain GET, for a route that sends only what has changed. */
  fetch?(route: DutyRoute): Promise<unknown>;
}

export interface KeptAnswer<Value> {
  value: Value;
  /** When it was fetched, by the phone's clock. */
  at: number;
}

const TIMED = 'timed';

const owner = (): string => useSession.getState().member?.id ?? '';

function keyOf({ path, duty }: DutyRoute): string {
  const query = new URLSearchParams({ duty: typeof duty === 'string' ? duty : TIMED, owner: owner() });
  return `${path}${path.includes('?') ? '&' : '?'}${query}`;
}

/** Removes every answer that whoever is signed in has no duty for, and any other whose path `mustGo`. */
export async function dropAnswers(mustGo: (path: string) => boolean): Promise<void> {
  if (!(await globalThis.caches?.has(DUTY_CACHE))) return;
  const cache = await caches.open(DUTY_CACHE);
  for (const request of await cache.keys()) {
    const { pathname, searchParams: key } = new URL(request.url);
    const isOnDuty =
      key.get('duty') === TIMED
        ? Date.now() < Number((await cache.match(request))?.headers.get('Kept-Until'))
        : can(useSession.getState().member, key.get('duty') as Permission);
    if (!isOnDuty || key.get('owner') !== owner() || mustGo(pathname)) await cache.delete(request);
  }
}

export const dropEndedDuties = (): Promise<void> => dropAnswers(() => false);

const match = async (route: DutyRoute): Promise<Response | undefined> =>
  globalThis.caches?.match(keyOf(route), { cacheName: DUTY_CACHE }).catch(() => undefined);

export const hasAnswer = async (route: DutyRoute): Promise<boolean> => (await match(route)) !== undefined;

const fetchedAt = (kept: Response | undefined): number => Number(kept?.headers.get('Fetched-At') ?? 0);

/** Also true if the clock has been put back since. */
export const isOlderThan = (age: number, at: number): boolean => Math.abs(Date.now() - at) >= age;

export async function readAnswer<Value>(route: DutyRoute): Promise<KeptAnswer<Value> | undefined> {
  const kept = await match(route);
  const value = await kept?.json().catch(() => undefined);
  return value && { value, at: fetchedAt(kept) };
}

const fetching = new Map<string, Promise<KeptAnswer<unknown>>>();

async function fetchAndKeep(route: DutyRoute, key: string): Promise<KeptAnswer<unknown>> {
  const value = await (route.fetch?.(route) ?? callServer(route.path, { token: memberToken, background: true }));
  const at = Date.now();
  const answer = new Response(JSON.stringify(value), { headers: { 'Fetched-At': String(at) } });
  if (typeof route.duty !== 'string')
    answer.headers.set('Kept-Until', String(at + route.duty.lastsFor(value as never)));
  // A full phone can still use the answer until the app closes.
  await globalThis.caches
    ?.open(DUTY_CACHE)
    .then((cache) => cache.put(key, answer))
    .catch(() => undefined);
  // The duty or the session may have ended while the answer was on its way.
  await dropEndedDuties();
  return { value, at };
}

export function fetchAnswer<Value>(route: DutyRoute): Promise<KeptAnswer<Value>> {
  const key = keyOf(route);
  const answer = fetching.get(key) ?? fetchAndKeep(route, key).finally(() => fetching.delete(key));
  fetching.set(key, answer);
  return answer as Promise<KeptAnswer<Value>>;
}

/** For a feature's `afterPull`, so that the answer is there before its screen is first opened. */
export async function keepAnswer(route: DutyRoute, maxAge: number): Promise<void> {
  if (globalThis.caches && isOlderThan(maxAge, fetchedAt(await match(route)))) await fetchAnswer(route);
}
