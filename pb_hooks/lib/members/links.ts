import * as v from 'valibot';
import type { PasswordLink } from '@/domain/account/password-link';
import { emailProblem, tidyEmail } from '@/domain/account/person';
import { can } from '@/domain/core/permissions';
import { optionalText } from '@/domain/core/schemas';
import { may, memberOf, requirePermission, rightsOf } from '../core/access/rights';
import { audit } from '../core/audit/write';
import { endLinksMadeBy, endLinksOf, generationOf, linkToPassOn, makerKeyOf } from '../core/mail/password-link';
import { findAccount, present, type Row, recordOf, rejectProblems } from '../core/support/records';
import { actorOf, claimsIn, readBody } from '../core/support/requests';
import { inTransaction } from '../core/support/sql';
import { knownEmails } from './create';
import { handOverAccount, mayChange, mayTakeOver, memberInPath } from './guard';

const named = (member: Row<'users'>): string => `“${member.getString('name')}”`;

export function makeLink(e: core.RequestEvent): void {
  requirePermission(e, 'members.manage');
  let link: PasswordLink | undefined;
  inTransaction(e, (tx) => {
    const member = memberInPath(e);
    handOverAccount(e, member, 'link');
    link = linkToPassOn(tx, member, present(e.auth));
    const kind = link.kind === 'reset' ? 'a password reset' : 'an invitation';
    audit(tx, e, ['link', `Made ${kind} link for ${named(member)}`, member.id]);
  });
  e.json(200, link);
}

export function withdrawLinks(e: core.RequestEvent): void {
  requirePermission(e, 'members.manage');
  inTransaction(e, (tx) => {
    const member = memberInPath(e);
    endLinksOf(tx, member.id);
    audit(tx, e, ['link', `Withdrew the password links of ${named(member)}`, member.id]);
  });
  e.noContent(204);
}

/** So that an officer's links do not work again if the officer is reinstated. */
export function endLinksWithRight(e: core.RecordEvent): void {
  const member = recordOf(e, 'users');
  const lost = (['members.manage', 'roles.assign'] as const).some(
    (permission) => can(rightsOf(member.original()), permission) && !can(rightsOf(member), permission),
  );
  e.next();
  if (lost) endLinksMadeBy(e.app, member.id);
}

/** Whether whoever made a link could make the same one now. */
function makerStillMay(app: core.App, claims: Record<string, unknown>, member: Row<'users'>): boolean {
  const auth = findAccount(app, String(claims.maker));
  if (!auth || makerKeyOf(app, auth) !== claims.makerKey) return false;
  return may({ auth }, 'members.manage') && mayChange(app, auth, member) && mayTakeOver(auth, member);
}

/** The member whose password this token can set now, if any. */
function memberOpenedBy(app: core.App, token: string): Row<'users'> | null {
  let member: Row<'users'> | null;
  try {
    member = memberOf({ auth: app.findAuthRecordByToken(token, 'passwordReset') });
  } catch {
    return null;
  }
  const claims = claimsIn(token);
  if (!member || (claims.generation ?? '') !== generationOf(app, member.id)) return null;
  return !claims.maker || makerStillMay(app, claims, member) ? member : null;
}

export function checkLink(e: core.RequestEvent): void {
  const { token } = readBody(e, v.object({ token: optionalText }), 4096);
  if (!token) throw new BadRequestError('Send "token", the part of the link after its #.');
  e.json(200, { works: memberOpenedBy(e.app, token) !== null });
}

/** An entry with no email becomes an account with the one that its person gives. Nothing has shown that it is theirs. */
function giveEmail(e: core.RecordConfirmPasswordResetRequestEvent, member: Row<'users'>): void {
  const email = tidyEmail(v.parse(optionalText, e.requestInfo().body.email));
  rejectProblems({ email: emailProblem(email) });
  if (knownEmails(e.app, [email]).length > 0)
    rejectProblems({ email: 'This email has an account already. If it is yours, ask the committee to merge the two.' });
  member.setEmail(email);
  member.setVerified(false);
}

export function spendLink(e: core.RecordConfirmPasswordResetRequestEvent): void {
  const member = recordOf(e, 'users');
  const token = String(e.requestInfo().body.token);
  // Compare the ids: PocketBase also reads "Token", so the token that it checked may be another.
  if (memberOpenedBy(e.app, token)?.id !== member.id) rejectProblems({ token: 'This link no longer works.' });
  const { email, maker } = claimsIn(token);
  // A mailed link is the member's own affair, and would put their name in the log for good.
  if (email) {
    e.next();
    return;
  }
  const auth = findAccount(e.app, String(maker));
  const by = `Whoever had the link${auth ? ` from ${actorOf({ auth })}` : ''}`;
  const what = member.email() ? 'password' : 'email and password';
  inTransaction(e, (tx) => {
    if (!member.email()) giveEmail(e, member);
    e.next();
    audit(tx, { by }, ['link', `Set the ${what} of ${named(member)} with a link`, member.id]);
  });
}
