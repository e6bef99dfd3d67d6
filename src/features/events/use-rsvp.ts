import { useOverlay } from '@/data/outbox/use-overlay';
import { useHeldRecord, useRecords } from '@/data/store/use-records';

/** The member's reply to an event, counting one that is still on its way, and how many others are coming. */
export function useRsvp(event: string) {
  const range = { from: event, before: `${event}~` };
  const places = useRecords('rsvps', range, { startIsEnough: true });
  const turns = useRecords('waitingList', range, { startIsEnough: true });
  const place = places.value?.items.find((one) => one.event === event);
  const turn = place ? undefined : turns.value?.items.find((one) => one.event === event);
  const { going = 0, waiting = 0 } = useHeldRecord('turnouts', event).value ?? {};
  const settled = {
    coming: Boolean(place ?? turn),
    waits: Boolean(turn),
    guests: (place ?? turn)?.guests ?? 0,
    unsent: false,
  };
  const { items, refused } = useOverlay([settled], {
    edits: {
      'event.reply': (reply, { payload, state, result }) =>
        payload.event === event
          ? {
              coming: payload.coming,
              waits: payload.coming && !place && (result?.waiting ?? reply.waits),
              guests: payload.guests ?? reply.guests,
              unsent: state === 'waiting',
            }
          : reply,
    },
  });
  const reply = items[0] ?? settled;
  const others = { going: going - (place ? 1 + place.guests : 0), waiting: waiting - Number(Boolean(turn)) };
  // A place counts only once the server has given it.
  const counted = reply.unsent ? settled : reply;
  return {
    ...reply,
    /** Undefined as soon as the member gives it up. */
    place: reply.coming ? place : undefined,
    position: turn?.position,
    turnout: {
      going: others.going + (counted.coming && !counted.waits ? 1 + counted.guests : 0),
      waiting: others.waiting + Number(counted.waits),
    },
    /** Everyone but this member and their guests. */
    others,
    refused: refused.findLast(({ payload }) => payload.event === event),
    pending: places.pending,
  };
}
