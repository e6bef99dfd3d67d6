import { memberOf } from '../access/rights';
import { mailedToken } from './password-link';
import type { QueuedMail } from './queue';

/** Returns undefined if there is no more need for the mail: the account is gone, or has done what the link is for. */
export function freshToken(app: core.App, { address, collection, token }: QueuedMail): string | undefined {
  const [account] = app.findAllRecords(
    collection,
    $dbx.exp("email = {:address} COLLATE NOCASE AND email != ''", { address }),
  );
  if (!account) return undefined;
  if (token === 'verification') return account.verified() ? undefined : account.newVerificationToken();
  const member = memberOf({ auth: account });
  if (token === 'reset') return member ? mailedToken(app, member, 'reset') : account.newPasswordResetToken();
  return !member || member.getString('firstSignIn') ? undefined : mailedToken(app, member, 'invitation');
}
