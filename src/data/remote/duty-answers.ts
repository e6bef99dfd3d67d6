// The answer of a route, kept on an officer's phone for as long as they have the duty that needs it.
import { can, type Permission } from '@/domain/core/permissions';
import { memberToken } from '../session/credentials';
import { useSession } from '../session/session';
import { DUTY_CACHE } from '../store/caches';
import { callServer } from './call-server';

export interface DutyRoute {
  path: string;
  duty: Permission;
}

export interface KeptAnswer<Value> {
  value: Value;
  /** When it was fetched, by the phone's clock. */
  at: number;
}

const owner = (): string => useSession.getState().member?.id ?? '';

function keyOf({ path, duty }: DutyRoute): string {
  return `${path}${path.includes('?') ? '&' : '?'}${new URLSearchParams({ duty, owner: owner() })}`;
}

/** Removes every answer that whoever is signed in has no duty for. */
export async function dropEndedDuties(): Promise<void> {
  if (!(await globalThis.caches?.has(DUTY_CACHE))) return;
  const cache = await caches.open(DUTY_CACHE);
  for (const request of await cache.keys()) {
    const key = new URL(request.url).searchParams;
    const isOnDuty = key.get('owner') === owner() && can(useSession.getState().member, key.get('duty') as Permission);
    if (!isOnDuty) await cache.delete(request);
  }
}

const match = async (route: DutyRoute): Promise<Response | undefined> =>
  globalThis.caches?.match(keyOf(route), { cacheName: DUTY_CACHE }).catch(() => undefined);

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
  const value = await callServer(route.path, { token: memberToken, background: true });
  const at = Date.now();
  const answer = new Response(JSON.stringify(value), { headers: { 'Fetched-At': String(at) } });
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
