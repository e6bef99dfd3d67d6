// PocketBase's reset token, made by us. Its own claims end it at its expiry and at any change of password or email. Ours
// end it sooner: `generation` changes when an officer replaces or withdraws a link, and `maker` must still have the right
// to make it, and the same `makerKey`.
import { INVITATION_DAYS, type PasswordLink, RESET_LINK_HOURS } from '@/domain/account/password-link';
import type { Row } from '../support/records';
import { execute, select } from '../support/sql';

/** Empty until an officer first makes or withdraws a link, so that links from 0.2.0, which have none, work till then. */
export function generationOf(app: core.App, member: string): string {
  const sql = 'SELECT generation FROM _jamaa_link_generations WHERE member = {:member}';
  return select(app, { generation: '' }, sql, { member })[0]?.generation ?? '';
}

/** Ends every link that has been made for the member, copied or mailed. */
export function endLinksOf(app: core.App, member: string): void {
  const generation = $security.randomString(8);
  execute(app, 'INSERT OR REPLACE INTO _jamaa_link_generations VALUES ({:member}, {:generation})', {
    member,
    generation,
  });
}

/** Ends every link that an officer has made. Each of those members has a row. */
export function endCopiedLinks(app: core.App): void {
  execute(app, 'UPDATE _jamaa_link_generations SET generation = hex(randomblob(4))');
}

/** The links that an officer made have a generation too, apart from those made for them. */
const madeBy = (officer: string): string => `by ${officer}`;

export const endLinksMadeBy = (app: core.App, officer: string): void => endLinksOf(app, madeBy(officer));

/** Also changes when the officer's sessions are ended, so that links made from a stolen phone end with them. */
export function makerKeyOf(app: core.App, maker: core.Record): string {
  return $security.hs256('password link', maker.tokenKey() + generationOf(app, madeBy(maker.id))).slice(0, 8);
}

function tokenFor(app: core.App, member: Row<'users'>, seconds: number, claims: object): string {
  const { id: collectionId, passwordResetToken } = member.collection();
  const always = { type: 'passwordReset', id: member.id, collectionId, login: member.email() };
  return $security.createJWT(
    { ...always, generation: generationOf(app, member.id), ...claims },
    member.tokenKey() + passwordResetToken.secret,
    seconds,
  );
}

const INVITATION_SECONDS = INVITATION_DAYS * 24 * 3600;

/** Using a token with the claim `email` verifies that address, so only a mailed link has that claim. */
export function mailedToken(app: core.App, member: Row<'users'>, kind: PasswordLink['kind']): string {
  const seconds = kind === 'invitation' ? INVITATION_SECONDS : member.collection().passwordResetToken.duration;
  return tokenFor(app, member, seconds, { email: member.email() });
}

/** For an officer to pass on by hand, for which a mailed reset's 30 minutes are too short. It replaces earlier links. */
export function linkToPassOn(app: core.App, member: Row<'users'>, maker: core.Record): PasswordLink {
  endLinksOf(app, member.id);
  const invited = !member.getString('firstSignIn');
  const claims = { maker: maker.id, makerKey: makerKeyOf(app, maker) };
  const token = tokenFor(app, member, invited ? INVITATION_SECONDS : RESET_LINK_HOURS * 3600, claims);
  return invited
    ? { kind: 'invitation', path: `/welcome#${token}`, memberId: member.id }
    : { kind: 'reset', path: `/reset-password#${token}`, memberId: member.id };
}
