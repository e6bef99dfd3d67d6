// The worker and a visitor's first screen load this, so it imports neither the SDK, React nor Dexie.
import { MINUTE } from '@/domain/core/calendar';
import { isObject } from '@/domain/core/fields';
import { ROUTES } from '@/domain/core/protocol';
import { Failure, SessionEnded, TryLater } from './failure';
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
  /** Recognises the answer, whatever its status, where a Wi-Fi portal's JSON must never pass for one. */
  isAnswer?(reply: Reply): boolean;
}

const TIMEOUT = 30_000;
const BACKGROUND_TIMEOUT = 12_000;
/** For a body on its way up or down a slow line. */
const TRANSFER_TIMEOUT = 90_000;
/** Time for a lecture hall to sign up at once. */
const LONGEST_WAIT = 10 * MINUTE;

async function exchange(path: string, call: Call, token: string | undefined) {
  const { body, method = body ? 'POST' : 'GET', stop, timeout = call.background ? BACKGROUND_TIMEOUT : TIMEOUT } = call;
  const isForm = body instanceof FormData;
  const control = new AbortController();
  const abort = (): void => control.abort();
  stop?.addEventListener('abort', abort);
  let timer = setTimeout(abort, isForm ? TRANSFER_TIMEOUT : timeout);
  try {
    stop?.throwIfAborted();
    const response = await fetchFile(path, {
      method,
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

/**
 * PocketBase's own 401 gives no reason, and a Wi-Fi portal's may look the same. So the session ends only if our server
 * says so when asked.
 */
async function explain401(reply: Reply, token: string, stop: AbortSignal | undefined): Promise<Failure> {
  let { reason } = reply;
  if (!reason && reply.status === 401) {
    reason = (await callServer<Reply>(ROUTES.session, { body: { token }, stop, background: true })).session;
  }
  return reason === 'expired' || reason === 'deleted' ? new SessionEnded(reason, token) : new Failure(0);
}

async function tryOnce(path: string, call: Call): Promise<Reply> {
  const token = typeof call.token === 'function' ? await call.token() : call.token;
  const { response, reply } = await exchange(path, call, token);
  const { ok, status, headers } = response;
  if (!isObject(reply)) throw new Failure(0);
  if (token && status === 401) throw await explain401(reply, token, call.stop);
  if (call.isAnswer ? call.isAnswer(reply) : ok && (status === 204 || Object.keys(reply).length > 0)) return reply;
  const wait = status === 503 ? retryAfter(headers) : 0;
  const isOurLimit = [429, 503, 507].includes(status) && reply.status === status;
  if ((wait > 0 || isOurLimit) && typeof reply.message === 'string') throw new TryLater(status, reply, wait);
  throw new Failure(ok ? 0 : status, reply);
}

/** Calls the server's API. A busy server has done nothing, so it is asked again after the wait that it names. */
export async function callServer<Result = unknown>(path: string, call: Call = {}): Promise<Result> {
  const until = Date.now() + (call.stop ? LONGEST_WAIT : TIMEOUT);
  try {
    for (;;) {
      try {
        return (await tryOnce(path, call)) as Result;
      } catch (error) {
        // Spread out, so that a crowd does not come back at one instant.
        const wait = error instanceof TryLater ? error.wait * (1 + 2 * Math.random()) : 0;
        if (call.background || !wait || Date.now() + wait > until) throw error;
        call.onWait?.(true);
        await pause(wait, call.stop);
      }
    }
  } finally {
    call.onWait?.(false);
  }
}
