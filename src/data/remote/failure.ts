import type { Problems } from '@/domain/core/checks';
import { isObject } from '@/domain/core/fields';
import type { DeadSession, SessionEnd } from '@/domain/core/protocol';

const OFFLINE = 'There is no connection. Try again when you are online.';
export const GONE = 'It has been deleted.';

/** Why a call to the server failed, in words fit for the screen. Every such call fails with one of these. */
export class Failure extends Error {
  /** The HTTP status, or 0 when our server did not answer: no network, a silent line, or a Wi-Fi portal in its place. */
  readonly status: number;
  readonly fields: Problems = {};
  /** PocketBase's own code for each field's message. */
  readonly codes: Problems = {};
  /** If false, the call is known to have changed nothing. */
  readonly mayHaveGoneThrough: boolean = false;

  constructor(status: number, reply?: unknown) {
    const { message, data } = isObject(reply) ? reply : ({} as Record<string, unknown>);
    const answered = status > 0 && typeof message === 'string';
    super(answered ? message : OFFLINE);
    this.status = answered ? status : 0;
    for (const [field, problem] of Object.entries(isObject(data) ? data : {})) {
      if (!isObject(problem) || typeof problem.message !== 'string') continue;
      this.fields[field] = problem.message;
      this.codes[field] = String(problem.code);
    }
  }
}

/** A change was sent, and nobody knows what became of it. */
class Unconfirmed extends Failure {
  override readonly mayHaveGoneThrough = true;

  constructor(status: number, advice = 'Check before you try again.') {
    super(status, { message: '' });
    this.message = `${status === 500 ? 'The server had a fault.' : 'No answer came.'} ${advice}`;
  }
}

/** The failure of a change that has left the phone. Only a refusal by our server proves that it did nothing. */
export function onceSent(failure: Failure): Failure {
  return [0, 499, 500].includes(failure.status) ? new Unconfirmed(failure.status) : failure;
}

/** For `catch`: says what to do if the change may have gone through. */
export const ifUnconfirmed =
  (advice: string) =>
  (error: unknown): never => {
    throw error instanceof Unconfirmed ? new Unconfirmed(error.status, advice) : error;
  };

/** Our own server says that this token will never work again. */
export class SessionEnded extends Failure {
  readonly reason: DeadSession;
  readonly revoked: boolean;
  /** So that a late answer about one sign-in is never applied to the next. */
  readonly token: string;

  constructor({ reason, revoked }: SessionEnd, token: string) {
    super(401, { message: reason === 'deleted' ? 'This account was deleted.' : 'Please sign in again.' });
    this.reason = reason;
    this.revoked = revoked;
    this.token = token;
  }
}

/** Our server is there, and says to try later: it is busy, its disk is full, or this account has sent too much. */
export class TryLater extends Failure {
  /** The least time to leave a busy server alone, in milliseconds. */
  readonly wait: number;

  constructor(status: number, reply: unknown, wait: number) {
    super(status, reply);
    this.wait = wait;
  }
}

export function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  return new Failure(500, { message: 'Something went wrong. Try again.' });
}
