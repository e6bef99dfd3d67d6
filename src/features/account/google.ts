import { Failure } from '@/data/remote/failure';
import { sdk } from '@/data/remote/sdk';
import { beginSession, type ConfirmLoss } from '@/data/session/change-account';
import { saveState } from '@/data/store/persisted';
import { savedState } from '@/data/store/saved';
import { readFields } from '@/domain/core/fields';

// Local rather than session storage: an installed app can come back from Google in another window.
const ATTEMPT_KEY = 'jamaa.google';

const returnAddress = (): string => `${location.origin}/auth/google`;

/** Leaves for Google. A redirect, because a popup needs a connection that Android drops in the background. */
export async function goToGoogle(next: string): Promise<void> {
  const { oauth2 } = await sdk().collection('users').listAuthMethods();
  const google = oauth2.providers.find(({ name }) => name === 'google');
  if (!google) throw new Failure(404, { message: 'Google sign-in is not set up.' });
  saveState(ATTEMPT_KEY, { state: google.state, verifier: google.codeVerifier, next });
  location.assign(google.authURL + encodeURIComponent(returnAddress()));
}

export interface GoogleResult {
  signedIn: boolean;
  next: string;
  /** The address had an account whose email was never verified, and that account's password has been replaced. */
  passwordReplaced: boolean;
}

export async function returnFromGoogle(query: URLSearchParams, confirmLoss: ConfirmLoss): Promise<GoogleResult> {
  const { state, verifier, next } = readFields({ state: '', verifier: '', next: '/' }, savedState(ATTEMPT_KEY));
  saveState(ATTEMPT_KEY, undefined);
  const code = query.get('code');
  // PocketBase leaves this check to us. Without it, a link could sign someone in to a stranger's account.
  if (!code || !state || query.get('state') !== state) {
    throw new Failure(400, { message: 'The sign-in was cancelled, or did not start on this phone.' });
  }
  // The privacy notice stands by the Google button.
  const auth = await sdk({ onlyAsks: true })
    .collection('users')
    .authWithOAuth2Code('google', code, verifier, returnAddress(), undefined, {
      body: { provider: 'google', code, codeVerifier: verifier, redirectURL: returnAddress(), agreed: true },
    });
  const passwordReplaced = auth.meta?.rawUser?.passwordReplaced === true;
  return { signedIn: await beginSession(auth, confirmLoss), next, passwordReplaced };
}
