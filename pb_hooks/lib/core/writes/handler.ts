import type { Problems } from '@/domain/core/checks';
import type { Refusal } from '@/domain/core/protocol';
import type { Writes, WriteType } from '@/domain/core/writes';
import type { Row } from '../support/records';

export interface WriteContext<Type extends WriteType> {
  /** The transaction: send no mail and make no request inside it. */
  app: core.App;
  /** The write's id, which is its idempotency key. */
  id: string;
  member: Row<'users'>;
  /** It fits the declared schema, and is otherwise straight from the client. */
  payload: Writes[Type]['payload'];
  /** What the client says this write got before a restore. Trust it only if it has our signature for `signedFor`. */
  earlier: { result: Writes[Type]['result']; signedFor: string } | undefined;
  /** The form's file `photo`, ready to store unless it has a problem. */
  photo: { file: filesystem.File; problem: string | undefined } | undefined;
}

export type WriteHandler<Type extends WriteType> = (context: WriteContext<Type>) => Writes[Type]['result'];

/** Thrown by a handler to roll back and refuse the write. After any other error, the phone sends the write again. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.message);
    this.refusal = refusal;
  }
}

export function refuseProblems(fields: Problems): void {
  const message = Object.values(fields).find(Boolean);
  if (message) throw new Refused({ code: 'invalid', message, fields });
}

/** Not `instanceof`: each feature's bundle has its own copy of the class. */
export const refusalIn = (error: unknown): Refusal | undefined => (error as Partial<Refused> | undefined)?.refusal;
