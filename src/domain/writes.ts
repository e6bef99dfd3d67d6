import type { Person } from './account';

/** Everything a member can send through the outbox, and what the server answers once it is applied. */
export interface Writes {
  /** A new photo travels as the file `photo`. */
  'profile.update': { payload: Person & { removePhoto: boolean }; result: null };
}

export type WriteType = keyof Writes;
