export const INVITATION_DAYS = 14;
export const RESET_LINK_HOURS = 24;

/** Lets its holder choose the member's password, once. */
export interface PasswordLink {
  kind: 'invitation' | 'reset';
  /** A path in the app, with the token after the #. */
  path: string;
}
