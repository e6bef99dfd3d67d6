import { INVITATION_DAYS, type PasswordLink, RESET_LINK_HOURS } from '@/domain/account/password-link';
import type { Row } from '../support/records';

/**
 * Builds PocketBase's reset token ourselves, because its 30 minutes are too short for a link that is passed on by hand.
 * Using a token with the claim `email` verifies that address, so only a mailed link has that claim.
 */
export function passwordLink(member: Row<'users'>, mailed = false): PasswordLink {
  const collection = member.collection();
  const invited = !member.getString('firstSignIn');
  const claims = { type: 'passwordReset', id: member.id, collectionId: collection.id, login: member.email() };
  const token = $security.createJWT(
    { ...claims, ...(mailed && { email: member.email() }) },
    member.tokenKey() + collection.passwordResetToken.secret,
    (invited ? INVITATION_DAYS * 24 : RESET_LINK_HOURS) * 3600,
  );
  return invited
    ? { kind: 'invitation', path: `/welcome#${token}` }
    : { kind: 'reset', path: `/reset-password#${token}` };
}
