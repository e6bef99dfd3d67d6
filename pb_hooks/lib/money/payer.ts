import { isId } from '@/domain/core/ids';
import { DELETED_PAYER, type Draft, type PAYER } from '@/domain/money/entry';
import { findAll, findRecord } from '../core/support/records';
import { selectText } from '../core/support/sql';
import { wasDeleted } from '../core/sync/head';

type Named = Pick<Draft, keyof typeof PAYER | 'party' | 'phone' | 'purpose'>;

export const NAMELESS = { party: DELETED_PAYER, phone: '', purpose: '', userId: '', claim: '' };

/** The id that a person has now, if they were merged into another entry of the register. */
export const currentIdOf = (app: core.App, id: string): string =>
  selectText(app, 'SELECT COALESCE((SELECT kept FROM _jamaa_merges WHERE removed = {:id}), {:id})', { id });

/** The treasurer's phone may be days behind. The money is booked whatever has become of the payer or their claim. */
export function withCurrentPayer<Values extends Named>(app: core.App, values: Values): Values {
  const isSpent =
    !isId(values.claim) || findAll(app, 'bookEntries', { claim: values.claim, reversedBy: '' }).length > 0;
  // Only a sale at the stall has a claim and no member.
  const isAMembers = findRecord(app, 'bookClaims', values.claim)?.getString('userId');
  if (!values.userId) return { ...values, claim: isSpent || isAMembers ? '' : values.claim };
  const userId = currentIdOf(app, values.userId);
  const member = findRecord(app, 'users', userId);
  if (!member) return { ...values, ...(wasDeleted(app, 'users', userId) ? NAMELESS : { userId: '', claim: '' }) };
  return { ...values, userId, party: values.party || member.getString('name'), claim: isSpent ? '' : values.claim };
}
