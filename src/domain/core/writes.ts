import type { InferOutput } from 'valibot';
import { gather } from './registry';

/** Everything that a member can send through the outbox, by its type. */
export const WRITES = gather('writes');
export type WriteType = keyof typeof WRITES;

export type Writes = {
  [Type in WriteType]: {
    payload: InferOutput<(typeof WRITES)[Type]['payload']>;
    result: InferOutput<NonNullable<(typeof WRITES)[Type]['result']>>;
  };
};
