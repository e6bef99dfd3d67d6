// A sale at the stall claims its money with no member and no phone. Only its amount and its time can find the message.
import { MINUTE } from '../../core/calendar';
import { wallClockOf } from '../../core/zone';
import type { Claim } from '../claim';
import type { Row } from './row';

/** A buyer pays while they stand at the table. */
const MOST_MINUTES_APART = 10;

export const isNameless = ({ userId, phone }: Claim): boolean => !userId && !phone;

/** Infinity for a message that has no time. */
export function minutesApart({ moment }: { moment: string }, claim: Claim, timeZone: string): number {
  const { day, time } = wallClockOf(claim.paidAt, timeZone);
  const apart = Date.parse(`${moment.slice(0, 16).replace(' ', 'T')}Z`) - Date.parse(`${day}T${time}Z`);
  return moment ? Math.abs(apart) / MINUTE : Number.POSITIVE_INFINITY;
}

/** The `claims` that fit a message, nearest in time first. A member's own number outweighs a sale at another time. */
export function likelyClaims({ draft }: Row, claims: Claim[], timeZone: string): Claim[] {
  if (!claims.some(isNameless)) return claims;
  const isByPhone = draft.phone !== '' && claims.some(({ phone }) => phone === draft.phone);
  return claims
    .map((claim) => ({ claim, apart: isNameless(claim) ? minutesApart(draft, claim, timeZone) : 0 }))
    .filter(({ apart }) => !isByPhone || apart <= MOST_MINUTES_APART)
    .sort((a, b) => a.apart - b.apart || 0)
    .map(({ claim }) => claim);
}

/** Gives each sale at most one message, the nearest pairs first. A message that a member could claim is left to be asked. */
export function pairSales(rows: Row[], timeZone: string): Map<Row, Claim> {
  const near = rows
    .flatMap((row) =>
      row.claims.filter(isNameless).map((claim) => ({ row, claim, apart: minutesApart(row.draft, claim, timeZone) })),
    )
    .filter(({ apart }) => apart <= MOST_MINUTES_APART)
    .sort((a, b) => a.apart - b.apart);
  const [pairs, taken] = [new Map<Row, Claim>(), new Set<Claim>()];
  for (const { row, claim } of near) {
    if (pairs.has(row) || taken.has(claim)) continue;
    if (row.claims.every(isNameless)) pairs.set(row, claim);
    taken.add(claim);
  }
  return pairs;
}
