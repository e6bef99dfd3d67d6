import { isObject } from '@/domain/core/fields';
import { type DeadSession, ROUTES } from '@/domain/core/protocol';
import { retryAfter } from './waiting';

/** No answer from our own server: no network, a silent line, or something else answering in its place. */
export class Unreachable extends Error {}

export class SessionDead extends Error {
  readonly reason: DeadSession;
  /** So that a late answer about one sign-in is never applied to the next. */
  readonly token: string;

  constructor(reason: DeadSession, token: string) {
    super(`The session is ${reason}.`);
    this.reason = reason;
    this.token = token;
  }
}

/** Our server is there, and says to try later: it is busy, its disk is full, or this account has sent too much. */
export class PutOff extends Error {
  /** The least time to leave a busy server alone, in milliseconds. */
  readonly wait: number;

  constructor(message: string, wait: number) {
    super(message);
    this.wait = wait;
  }
}

const isDead = (reason: unknown): reason is DeadSession => reason === 'expired' || reason === 'deleted';

/**
 * PocketBase 0.42 answers a dead token before our route can give the reason. A Wi-Fi portal's 401 may look the same,
 * so the session ends only if our server says so when asked.
 */
async function explain401(reply: Record<string, unknown>, token: string, signal?: AbortSignal): Promise<Error> {
  let { reason } = reply;
  if (!reason && reply.status === 401) {
    reason = (await request(ROUTES.session, { method: 'POST', body: { token }, signal })).session;
  }
  return isDead(reason) ? new SessionDead(reason, token) : new Unreachable('The answer was not from our server.');
}

interface Options {
  method?: string;
  token?: string | undefined;
  body?: object;
  signal?: AbortSignal | undefined;
}

const SILENCE = 12_000;
/** For a body on its way up or down a slow line. */
const TRANSFER = 90_000;

/** Calls one of our routes, from the page or the worker. The caller checks that the reply is the one it asked for. */
export async function request(path: string, options: Options = {}): Promise<Record<string, unknown>> {
  const { method = 'GET', token, body, signal } = options;
  const isForm = body instanceof FormData;
  const control = new AbortController();
  const abort = (): void => control.abort();
  signal?.addEventListener('abort', abort);
  let timer = setTimeout(abort, isForm ? TRANSFER : SILENCE);

  let response: Response;
  let reply: unknown;
  try {
    response = await fetch(location.origin + path, {
      method,
      headers: {
        ...(token && { Authorization: token }),
        ...(body && !isForm && { 'Content-Type': 'application/json' }),
      },
      body: isForm ? body : body && JSON.stringify(body),
      signal: control.signal,
    });
    clearTimeout(timer);
    timer = setTimeout(abort, TRANSFER);
    reply = await response.json();
  } catch (cause) {
    throw new Unreachable('The server could not be reached.', { cause });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }

  if (!isObject(reply)) throw new Unreachable('The answer was not from our server.');
  const { status, headers } = response;
  if (token && status === 401) throw await explain401(reply, token, signal);
  if ([429, 503, 507].includes(status) && reply.status === status && typeof reply.message === 'string') {
    throw new PutOff(reply.message, status === 503 ? retryAfter(headers) : 0);
  }
  return reply;
}
