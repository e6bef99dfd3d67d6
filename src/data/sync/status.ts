import { create } from 'zustand';
import { readFields } from '@/domain/core/fields';
import { persisted } from '../store/persisted';
import { MEMBER_PREFIX } from '../store/saved';

interface Connection {
  /** Whether our own server answered last time. A Wi-Fi portal or a silent line counts as offline. */
  online: boolean;
  /** The server's clock less the phone's, in milliseconds. */
  clockError: number;
  /** Goes up whenever the server's data may have changed, for screens that read it directly. */
  changes: number;
  /** Why our server would not take a waiting write just now, in its own words. */
  tryLaterReason: string;
}

export const useConnection = create<Connection>(() => ({
  online: globalThis.navigator?.onLine !== false,
  clockError: 0,
  changes: 0,
  tryLaterReason: '',
}));

export function useOnline(): boolean {
  return useConnection((connection) => connection.online);
}

export function noteServerChange(): void {
  useConnection.setState(({ changes }) => ({ changes: changes + 1 }));
}

/** When this member's copy was last complete, by the phone's clock; 0 until it first is. */
export const useLastUpdate = persisted(`${MEMBER_PREFIX}updated`, (saved) => readFields({ at: 0 }, saved));
