import { isUnsent } from '@/data/outbox/entry';
import { useOutbox } from '@/data/outbox/use-outbox';
import { useLastUpdate, useOnline } from '@/data/sync/status';
import { formatAge } from '@/domain/core/calendar';
import { useNow } from '@/features/core/clock';

/** Whether the phone is online, what is unsent and when it last updated, for the status line and the More screen. */
export function useStatus() {
  const online = useOnline();
  const now = useNow();
  const updatedAt = useLastUpdate((update) => update.at);
  const unsent = useOutbox((outbox) => outbox.entries).filter(isUnsent);
  return { online, unsent, updated: updatedAt ? `Updated ${formatAge(now - updatedAt)}` : 'Not updated yet' };
}
