import { addDays } from '@/domain/core/calendar';
import { DAYS_KEPT } from '@/domain/money/entry';
import { findAll, findRecord, type Row, setValues } from '../core/support/records';
import { todayOf } from '../core/support/settings';
import { refundIdOf } from './entry-ids';
import { tellSellerOfClaim } from './sellers';

/** A claim is paid for as long as an entry that names it stands. So reversing that entry opens it again, unless that was a refund. */
export function saveClaim(app: core.App, claim: Row<'bookClaims'>): void {
  const userId = claim.getString('userId');
  // A sale at the stall names no member, though the register may know who sent its message.
  const entries = findAll(app, 'bookEntries', { claim: claim.id, ...(userId && { userId }) });
  const entry = entries.find((one) => !one.getString('reversedBy'));
  const refunded = entries.find((one) => one.getString('reversedBy') === refundIdOf(one.id));
  const refund = refunded && findRecord(app, 'bookEntries', refundIdOf(refunded.id));
  if (refund && !claim.getString('reason')) claim.set('reason', refund.getString('purpose') || 'Refunded');
  const state = entry ? 'paid' : claim.getString('reason') ? 'dismissed' : 'open';
  const keptUntil = state === 'open' ? '' : addDays(todayOf(app), DAYS_KEPT);
  setValues(claim, { state, entry: entry?.id ?? '', keptUntil });
  app.save(claim);
  tellSellerOfClaim(app, claim);
}
