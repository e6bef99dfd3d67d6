import { INVITATION_DAYS, type PasswordLink, RESET_LINK_HOURS } from '@/domain/account/password-link';
import type { Row } from '../support/records';

/**
 * PocketBase's own kind of reset token, made here because its 30 minutes are too short to pass on by hand. Using
 * one that has the claim `email` marks that address as verified, so only a mailed link has it.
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
