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
  /** The server start that last vouched for the receipt. */
  epoch?: string;
  recovered?: boolean;
}

export type Entry = { [Type in WriteType]: EntryOf<Type> }[WriteType];

/** Whether screens should lay this write over the store's records. */
export function overlays(entry: Entry): boolean {
  return entry.state === 'waiting' || entry.state === 'received';
}

/** Whether removing it from the phone would lose something that the member typed. */
export function isUnsent(entry: Entry): boolean {
  return entry.state === 'waiting' || entry.state === 'refused';
}
