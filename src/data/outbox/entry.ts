import type { Refusal } from '@/domain/core/protocol';
import type { Writes, WriteType } from '@/domain/core/writes';

export interface EntryOf<Type extends WriteType> {
  /** The order of sending, given by the database. */
  position: number;
  id: string;
  owner: string;
  format: number;
  type: Type;
  payload: Writes[Type]['payload'];
  files: Record<string, Blob>;
  createdAt: number;
  /**
   * waiting: saved on this phone. received: the server has applied it. landed: and the store shows that.
   * refused: the server said no, and the member has not dismissed it yet.
   */
  state: 'waiting' | 'received' | 'landed' | 'refused';
  result?: Writes[Type]['result'];
  refusal?: Refusal;
  /** By the server's clock, so that a wrong phone clock cannot end the 30 days early. */
  landedAt?: number;
  /** The server's epoch when it last confirmed that it has this write. */
  epoch?: string;
  /** It is being sent again, or was, because a restore lost it. */
  recovered?: boolean;
}

export type Entry = { [Type in WriteType]: EntryOf<Type> }[WriteType];

/** When the write was made, as a record's `created`. */
export const createdOf = ({ createdAt }: Pick<Entry, 'createdAt'>): string => new Date(createdAt).toISOString();

/** Whether removing it from the phone would lose something that the member typed. */
export function isUnsent(entry: Entry): boolean {
  return entry.state === 'waiting' || entry.state === 'refused';
}
