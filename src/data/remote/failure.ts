import type { Problems } from '@/domain/core/checks';
import { isObject } from '@/domain/core/fields';

export const OFFLINE = 'There is no connection. Try again when you are online.';
export const GONE = 'It has been deleted.';

/** Why a request that needs the network failed, in words fit for the screen. */
export class Failure extends Error {
  /** The HTTP status, or 0 when our server did not answer. */
  readonly status: number;
  readonly fields: Problems = {};
  /** PocketBase's own code for each field's message. */
  readonly codes: Problems = {};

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

export function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  return new Failure(500, { message: 'Something went wrong. Try again.' });
}
