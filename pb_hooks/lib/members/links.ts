import { greeting } from '@/domain/account/person';
import { INVITATION_DAYS, type PasswordLink, RESET_LINK_HOURS } from '@/domain/members/members';
import { queueMail } from '../core/mail/queue';

/**
 * PocketBase's own kind of reset token, made here because its 30 minutes are too short to pass on by hand. Using
 * one that has the claim `email` marks that address as verified, so only a mailed link has it.
 */
export function passwordLink(member: core.Record, mailed = false): PasswordLink {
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

/** `name` must be one that an admin has just typed: the stored one may be from a stranger's sign-up. */
export function invite(app: core.App, address: string, name: string, notBefore = 0): boolean {
  const letter = {
    subject: 'Your account is ready',
    paragraphs: [
      `${greeting(name)}.`,
      `The committee has made you an account for prayer times, events and more. The link works once, within ${INVITATION_DAYS} days.`,
    ],
    action: { label: 'Choose your password', path: '/welcome' },
    footnote: 'If you do not want an account, ask the committee to delete it.',
  };
  return queueMail(app, address, letter, { lane: 'invitation', token: 'invitation', notBefore });
}
