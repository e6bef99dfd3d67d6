import { useOverlay } from '@/data/outbox/use-overlay';
import { useHeldRecord, useRecords } from '@/data/store/use-records';

/** Whether the member is coming to an event, counting a reply that is still on its way, and how many others are. */
export function useRsvp(event: string) {
  const stored = Boolean(useRecords('rsvps', { from: event, before: `${event}~` }).value?.total);
  const counted = useHeldRecord('turnouts', event).value?.going ?? 0;
  const settled = { coming: stored, waiting: false };
  const { items, refused } = useOverlay([settled], {
    edits: {
      'event.reply': (reply, { payload, state }) =>
        payload.event === event ? { coming: payload.coming, waiting: state === 'waiting' } : reply,
    },
  });
  const { coming, waiting } = items[0] ?? settled;
  return {
    coming,
    waiting,
    // A place counts only once the server has given it.
    going: waiting ? counted : counted + Number(coming) - Number(stored),
    /** Everyone but this member. */
    others: counted - Number(stored),
    refused: refused.findLast(({ payload }) => payload.event === event),
  };
}
