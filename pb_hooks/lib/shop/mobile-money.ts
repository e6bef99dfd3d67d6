// Whether checkout offers mobile money is for the treasurer to say, since they must find each payment.
import { isNetwork } from '@/domain/money/setup';
import { SETTINGS_ID } from '@/domain/settings/settings';
import { may } from '../core/access/rights';
import { audit } from '../core/audit/write';
import { findAll, findRecord, present, recordOf, rejectProblems } from '../core/support/records';
import { refuseProblems, type WriteHandler } from '../core/writes/handler';
import { hasBegun } from './purse';

function whyNotYet(app: core.App, donationNumber: string): string | undefined {
  if (!hasBegun(app)) return 'Begin the book first, so that payments can be matched.';
  const hasNumber = findAll(app, 'bookAccounts', { retired: false }).some(
    (one) => isNetwork(one.getString('type')) && (one.getString('number') || one.getString('merchantCode')),
  );
  return hasNumber || donationNumber ? undefined : 'First give MTN or Airtel a number that members can pay to.';
}

export const switchMobileMoney: WriteHandler<'shop.mobileMoney'> = ({ app, member, payload: { on } }) => {
  const settings = present(findRecord(app, 'settings', SETTINGS_ID));
  if (settings.getBool('mobileMoneyOrders') === on) return null;
  if (on) refuseProblems({ on: whyNotYet(app, settings.getString('donationNumber')) });
  settings.set('mobileMoneyOrders', on);
  app.save(settings);
  audit(app, { auth: member as never }, ['money', `Switched mobile money at checkout ${on ? 'on' : 'off'}`]);
  return null;
};

export function guardMobileMoney(e: core.RecordRequestEvent): void {
  const settings = recordOf(e, 'settings');
  const on = settings.getBool('mobileMoneyOrders');
  if (on !== settings.original().getBool('mobileMoneyOrders')) {
    const why = on ? whyNotYet(e.app, settings.getString('donationNumber')) : undefined;
    rejectProblems({ mobileMoneyOrders: may(e, 'money.manage') ? why : 'Only the treasurer can switch this.' });
  }
  e.next();
}
