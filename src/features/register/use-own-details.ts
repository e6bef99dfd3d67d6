import { useOverlay } from '@/data/outbox/use-overlay';
import { useMember } from '@/data/session/session';
import { useRecords } from '@/data/store/use-records';
import { readFields } from '@/domain/core/fields';
import { DETAILS } from '@/domain/register/details';

/** The member's details as `stored`, and as `shown` with their changes that are still on the way. */
export function useOwnDetails() {
  const stored = readFields(DETAILS, useMember());
  const { value, pending } = useRecords('campusPlaces');
  const { items, refused, ready } = useOverlay([stored], {
    edits: { 'details.update': (details, { payload }) => readFields(details, payload.changes) },
  });
  return {
    stored,
    shown: items[0] ?? stored,
    refused,
    places: value?.items ?? [],
    // A sign-in does not bring the details: the first pull does.
    pending: ready ? pending : ('loading' as const),
  };
}
