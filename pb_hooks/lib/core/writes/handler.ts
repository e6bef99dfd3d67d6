import type { Problems } from '@/domain/core/checks';
import type { Refusal } from '@/domain/core/protocol';
import type { Writes, WriteType } from '@/domain/core/writes';

export interface WriteContext {
  /** The transaction: send no mail and make no request inside it. */
  app: core.App;
  id: string;
  member: core.Record;
  /** Straight from the client. */
  payload: unknown;
  /** The result that the client says this write got before a restore. */
  earlier: unknown;
  /** The form's file `photo`, ready to store unless it has a problem. */
  photo: { file: filesystem.File; problem: string | undefined } | undefined;
}

export type WriteHandler<Type extends WriteType> = (context: WriteContext) => Writes[Type]['result'];

/** Thrown by a handler to undo its work and answer no. Any other error is a fault, and the phone tries again. */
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
