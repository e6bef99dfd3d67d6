import type { EntryOf } from '@/data/outbox/entry';
import { type Overlaid, useOverlay } from '@/data/outbox/use-overlay';
import { useMember } from '@/data/session/session';
import { type Stored, useRecords } from '@/data/store/use-records';
import { CLAIM, type Claim } from '@/domain/money/claim';

export type OwnClaim = Overlaid<Claim & { isWithdrawn?: boolean }, 'claim.make'>;

export interface OwnClaims {
  /** Newest first. */
  items: OwnClaim[];
  refused: EntryOf<'claim.withdraw'>[];
}

/** The member's claims that have no receipt. */
export function useOwnClaims(): Stored<OwnClaims> {
  const { value, pending } = useRecords('bookClaims');
  const me = useMember()?.id;
  // A treasurer's phone has everyone's.
  const own: OwnClaim[] = value?.items.filter(({ userId }) => userId === me) ?? [];
  const { items, refused, ready } = useOverlay(own, {
    adds: { 'claim.make': ({ id, payload }) => ({ ...CLAIM, ...payload, id }) },
    edits: {
      'claim.withdraw': (claim, { payload }) => (claim.id === payload.claim ? { ...claim, isWithdrawn: true } : claim),
    },
  });
  if (!ready) return { value: undefined, pending: 'loading' };
  const open = items.filter(({ state, isWithdrawn }) => state !== 'paid' && !isWithdrawn).reverse();
  return { value: value && { items: open, refused }, pending };
}
