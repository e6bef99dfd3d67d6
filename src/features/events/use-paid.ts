import { useOverlay } from '@/data/outbox/use-overlay';
import { useMember } from '@/data/session/session';
import { useRecords } from '@/data/store/use-records';
import { CLAIM, type Claim } from '@/domain/money/claim';
import { sourceOf } from '@/domain/money/source';

const total = (items: { amount: number }[]): number => items.reduce((sum, { amount }) => sum + amount, 0);

/** What the member has receipts for at this event, and what they say they have sent besides. */
export function usePaid(event: string): { paid: number; claimed: number; wasNotFound: boolean } {
  const source = sourceOf('events', event);
  const me = useMember()?.id;
  const receipts = useRecords('bookReceipts').value?.items ?? [];
  // A treasurer's phone has everyone's.
  const own: Claim[] = useRecords('bookClaims').value?.items.filter(({ userId }) => userId === me) ?? [];
  const claims = useOverlay(own, {
    adds: { 'claim.make': ({ id, payload }) => ({ ...CLAIM, ...payload, id }) },
    edits: {
      'claim.withdraw': (claim, { payload }) => (claim.id === payload.claim ? { ...claim, source: '' } : claim),
    },
  }).items.filter((claim) => claim.source === source);
  const failed = ({ state, write }: (typeof claims)[number]): boolean =>
    state === 'dismissed' || Boolean(write?.refusal);
  return {
    paid: total(receipts.filter((receipt) => receipt.source === source && !receipt.reversed)),
    claimed: total(claims.filter((claim) => claim.state === 'open' && !failed(claim))),
    wasNotFound: claims.some(failed),
  };
}
