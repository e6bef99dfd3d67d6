/** Says whether a link still works, without using it. */
export const LINK_ROUTE = '/api/jamaa/link';

export const INVITATION_DAYS = 14;
export const RESET_LINK_HOURS = 24;

/** Lets its holder choose the member's password, once. */
export interface PasswordLink {
  kind: 'invitation' | 'reset';
  /** A path in the app, with the token after the #. */
  path: string;
  memberId: string;
}
