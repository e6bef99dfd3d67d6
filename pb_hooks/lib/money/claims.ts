import { formatMoney } from '@/domain/core/money';
import { checkReason } from '@/domain/money/check-entry';
import { checkClaim, MOST_OPEN_CLAIMS } from '@/domain/money/claim';
import { FUNDS } from '@/domain/money/setup';
import { audit } from '../core/audit/write';
import { both, ofMember, optedInTo, queuePush } from '../core/push/queue';
import { countAll, findRecord, newRecord } from '../core/support/records';
import { Refused, refuseProblems, type WriteHandler } from '../core/writes/handler';
import { saveEntry } from './add-entry';
import { saveClaim } from './claim-state';
import { describeSource, tellSellerOfClaim } from './sellers';
import { stateOfBook } from './state';

export const makeClaim: WriteHandler<'claim.make'> = ({ app, id, member, payload }) => {
  const { values, problems } = checkClaim(payload, stateOfBook(app));
  refuseProblems(problems);
  if (countAll(app, 'bookClaims', { userId: member.id, state: 'open' }) >= MOST_OPEN_CLAIMS) {
    const message = `${MOST_OPEN_CLAIMS} of your payments are waiting for the treasurer, which is the limit. Take one back, or wait.`;
    throw new Refused({ code: 'limit', message });
  }
  if (findRecord(app, 'bookClaims', id)) throw new Refused({ code: 'invalid', message: 'This id is taken.' });
  // A phone's clock can be ahead.
  const paidAt = new Date(Math.min(Date.parse(values.paidAt), Date.now())).toISOString();
  const name = member.getString('name');
  // The money has been sent, so the claim stands even if its order was refused.
  const purpose = describeSource(app, values.source, member);
  // Otherwise one payment would count both for what was bought and as dues or zakat.
  const fund = [FUNDS.dues, FUNDS.zakat].includes(values.fund) ? FUNDS.general : values.fund;
  const sold = purpose
    ? { purpose, fund, semester: '' }
    : { source: '', purpose: values.source && 'A ticket or order that is gone' };
  const claim = newRecord(app, 'bookClaims', { ...values, ...sold, id, writeId: id, paidAt, userId: member.id, name });
  saveClaim(app, claim);
  // After a restore, its entry can be back first.
  const entry = findRecord(app, 'bookEntries', claim.getString('entry'));
  if (entry) saveEntry(app, entry);
  return null;
};

export const withdrawClaim: WriteHandler<'claim.withdraw'> = ({ app, member, payload }) => {
  const claim = findRecord(app, 'bookClaims', payload.claim);
  if (claim?.getString('userId') !== member.id) return null;
  if (claim.getString('state') === 'paid')
    throw new Refused({ code: 'paid', message: 'The treasurer has found this payment, and you have its receipt.' });
  app.delete(claim);
  tellSellerOfClaim(app, claim);
  return null;
};

export const dismissClaim: WriteHandler<'claim.dismiss'> = ({ app, member, payload }) => {
  const { values, problems } = checkReason(payload);
  refuseProblems(problems);
  const claim = findRecord(app, 'bookClaims', payload.claim);
  if (claim?.getString('state') === 'paid')
    throw new Refused({ code: 'paid', message: 'This claim has been matched to a payment meanwhile.' });
  if (claim?.getString('state') !== 'open') return null;
  claim.set('reason', values.reason);
  saveClaim(app, claim);
  const [amount, userId] = [formatMoney(claim.getInt('amount')), claim.getString('userId')];
  audit(app, { auth: member as never }, ['payer', `Dismissed a claim to have paid ${amount}`, userId]);
  queuePush(app, both(optedInTo('orders'), ofMember(userId)), {
    title: `The treasurer did not find your ${amount}`,
    body: values.reason,
    path: '/give',
    tag: `claim ${claim.id}`,
  });
  return null;
};
