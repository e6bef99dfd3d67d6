import { isObject } from '@/domain/fields';
import type { DeadSession } from '@/domain/protocol';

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

interface Options {
  method?: string;
  token?: string | undefined;
  body?: object;
  signal?: AbortSignal;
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

  let status: number;
  let reply: unknown;
  try {
    const response = await fetch(location.origin + path, {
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
    status = response.status;
    reply = await response.json();
  } catch (cause) {
    throw new Unreachable('The server could not be reached.', { cause });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }

  if (!isObject(reply)) throw new Unreachable('The answer was not from our server.');
  if (token && status === 401 && (reply.reason === 'expired' || reply.reason === 'deleted')) {
    throw new SessionDead(reply.reason, token);
  }
  return reply;
}
