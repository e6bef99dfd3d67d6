// The worker and a visitor's first screen load this, so it imports neither the SDK, React nor Dexie.
import { MINUTE } from '@/domain/core/calendar';
import { isObject } from '@/domain/core/fields';
import { ROUTES, SERVER_HEADER, type SessionEnd } from '@/domain/core/protocol';
import { Failure, onceSent, SessionEnded, TryLater } from './failure';
import { fetchFile } from './fetch-file';
import { pause, retryAfter } from './waiting';

type Reply = Record<string, unknown>;

export interface Call {
  /** POST if there is a body, else GET. */
  method?: string | undefined;
  /** Sent as JSON, unless it is a form. */
  body?: object | undefined;
  headers?: Record<string, string> | undefined;
  /** Pass `memberToken` to call as whoever is signed in. With none, the call is a guest's. */
  token?: string | (() => Promise<string | undefined>) | undefined;
  /** Ends the call. One that can be stopped waits minutes for a busy server, and not seconds. */
  stop?: AbortSignal | undefined;
  /** Nobody is watching, and the caller retries by itself: give up early on a silent line, and at once on a busy server. */
  background?: boolean;
  /** How long the server may take to begin its answer, in milliseconds. */
  timeout?: number;
  /** Told when the call starts to wait for a busy server, and when that ends. */
  onWait?(waiting: boolean): void;
  /** For a POST that only asks, such as a sign-in: if no answer comes, nothing is in doubt. */
  onlyAsks?: boolean;
  /** Recognises the answer by its content, whatever its status. */
  isAnswer?(reply: Reply): boolean;
}

const TIMEOUT = 30_000;
const BACKGROUND_TIMEOUT = 12_000;
/** For a body on its way up or down a slow line. */
const TRANSFER_TIMEOUT = 90_000;
/** Time for a lecture hall to sign up at once. */
const LONGEST_WAIT = 10 * MINUTE;

const methodOf = ({ method, body }: Call): string => method ?? (body ? 'POST' : 'GET');

async function exchange(path: string, call: Call, token: string | undefined) {
  const { body, stop, timeout = call.background ? BACKGROUND_TIMEOUT : TIMEOUT } = call;
  const isForm = body instanceof FormData;
  const control = new AbortController();
  const abort = (): void => control.abort();
  stop?.addEventListener('abort', abort);
  let timer = setTimeout(abort, isForm ? TRANSFER_TIMEOUT : timeout);
  try {
    stop?.throwIfAborted();
    const response = await fetchFile(path, {
      method: methodOf(call),
      headers: {
        ...call.headers,
        ...(token && { Authorization: token }),
        ...(body && !isForm && { 'Content-Type': 'application/json' }),
      },
      body: isForm ? body : body && JSON.stringify(body),
      signal: control.signal,
    });
    clearTimeout(timer);
    timer = setTimeout(abort, TRANSFER_TIMEOUT);
    const reply: unknown = response.status === 204 ? {} : await response.json();
    return { response, reply };
  } catch {
    throw stop?.aborted
      ? new Failure(499, { message: 'You left the page before the server answered.' })
      : new Failure(0);
  } finally {
    clearTimeout(timer);
    stop?.removeEventListener('abort', abort);
  }
}

/** Undefined if the token still works. */
export async function askAboutSession(token: string, stop?: AbortSignal): Promise<SessionEnded | undefined> {
  const call = { body: { token }, stop, background: true, onlyAsks: true };
  const { session, revoked } = await callServer<{ session: SessionEnd['reason'] | 'live'; revoked: boolean }>(
    ROUTES.session,
    call,
  );
  return session === 'live' ? undefined : new SessionEnded({ reason: session, revoked }, token);
}

async function tryOnce(path: string, call: Call): Promise<Reply> {
  const token = typeof call.token === 'function' ? await call.token() : call.token;
  const { response, reply } = await exchange(path, call, token);
  const { ok, status, headers } = response;
  if (!isObject(reply)) throw new Failure(0);
  const isOurs = headers.has(SERVER_HEADER);
  if (token && status === 401) {
    if (isOurs && reply.reason) throw new SessionEnded(reply as unknown as SessionEnd, token);
    // PocketBase's own 401 gives no reason, and from 0.42 it comes before our header is set. So ask.
    if (reply.status === 401) throw (await askAboutSession(token, call.stop)) ?? new Failure(0);
  }
  if (!isOurs) throw new Failure(0);
  if (call.isAnswer ? call.isAnswer(reply) : ok) return reply;
  if ([429, 503, 507].includes(status)) throw new TryLater(status, reply, status === 503 ? retryAfter(headers) : 0);
  throw new Failure(ok ? 0 : status, reply);
}

/** Calls the server's API. A busy server has done nothing, so it is asked again after the wait that it names. */
export async function callServer<Result = unknown>(path: string, call: Call = {}): Promise<Result> {
  const until = Date.now() + (call.stop ? LONGEST_WAIT : TIMEOUT);
  try {
    for (;;) {
      const sendsChange =
        methodOf(call) !== 'GET' && !call.onlyAsks && navigator.onLine !== false && !call.stop?.aborted;
      try {
        return (await tryOnce(path, call)) as Result;
      } catch (error) {
        // Spread out, so that a crowd does not come back at one instant.
        const wait = error instanceof TryLater ? error.wait * (1 + 2 * Math.random()) : 0;
        if (call.background || !wait || Date.now() + wait > until)
          throw sendsChange && error instanceof Failure ? onceSent(error) : error;
        call.onWait?.(true);
        await pause(wait, call.stop);
      }
    }
  } finally {
    call.onWait?.(false);
  }
}
