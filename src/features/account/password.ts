import { checkAccountAndWrites } from '@/data/outbox/lost-account';
import { callServer } from '@/data/remote/call-server';
import { asFailure, Failure, ifUnconfirmed } from '@/data/remote/failure';
import { sdk } from '@/data/remote/sdk';
import { beginSession, type ConfirmLoss, hasEmail, lastMember } from '@/data/session/change-account';
import { memberToken } from '@/data/session/credentials';
import { whileReplacingToken } from '@/data/session/token';
import { LINK_ROUTE } from '@/domain/account/password-link';
import type { Credentials, Person } from '@/domain/account/person';
import type { Member } from '@/domain/core/kinds';
import { fromPasswordForm } from './password-form';

/** `agreed` says that the form showed the privacy notice. */
const authenticate = ({ email, password }: Credentials, agreed = false) =>
  sdk({ ...fromPasswordForm(), onlyAsks: true })
    .collection('users')
    .authWithPassword(email, password, { body: { identity: email, password, agreed } });

export const INVALID_SIGN_IN = 'Invalid email or password.';

const TRY_SIGNING_IN = 'Try signing in with the new password.';

const LOST_ACCOUNT = {
  message: 'Please create your account again.',
  data: {
    email: {
      message:
        'The server went back to a backup from before you joined. Create an account with this email, and your orders on this phone will be sent again.',
    },
  },
};

/** No password opens an account that a restore lost, and its member would otherwise go on trying. */
async function explainRefusal(error: unknown, email: string): Promise<never> {
  if (asFailure(error).status !== 400) throw error;
  const last = await lastMember();
  const account = last && hasEmail(last, email) && (await checkAccountAndWrites(last.id).catch(() => undefined));
  throw account === 'lost' ? new Failure(410, LOST_ACCOUNT) : new Failure(400, { message: INVALID_SIGN_IN });
}

export async function signIn(credentials: Credentials, confirmLoss: ConfirmLoss): Promise<boolean> {
  const auth = await authenticate(credentials).catch((error) => explainRefusal(error, credentials.email));
  return beginSession(auth, confirmLoss);
}

/** What was asked for is done, even if the sign-in after it failed or was declined. */
interface Done {
  signedIn: boolean;
}

/**
 * Signs in after a request that set the password. If that request failed, the sign-in shows whether it, or an earlier
 * try whose answer was lost, went through after all.
 */
async function signInAfter(
  failure: Failure | undefined,
  credentials: Credentials,
  confirmLoss: ConfirmLoss,
  agreed = false,
): Promise<Done> {
  // 499: the form has closed, and the phone may be in other hands.
  if (failure?.status === 499) throw failure;
  const auth = await authenticate(credentials, agreed).catch(() => failure && Promise.reject(failure));
  return { signedIn: auth !== undefined && (await beginSession(auth, confirmLoss)) };
}

/** Throws what is certainly a refusal. Returns a failure that leaves doubt, or that `earlierTry` would explain. */
function doubtAbout(
  request: Promise<unknown>,
  earlierTry: (failure: Failure) => unknown,
): Promise<Failure | undefined> {
  return request.then(
    () => undefined,
    (error) =>
      error instanceof Failure && (error.mayHaveGoneThrough || earlierTry(error)) ? error : Promise.reject(error),
  );
}

/** `created` is false if the email had an account already, which that password opens. */
export async function signUp(
  details: Person & Credentials,
  confirmLoss: ConfirmLoss,
): Promise<Done & { created: boolean }> {
  const taken = await sdk(fromPasswordForm())
    .collection('users')
    .create({ ...details, passwordConfirm: details.password, agreed: true })
    .catch(ifUnconfirmed('Try again: it cannot make a second account.'))
    .then(
      () => undefined,
      (error) => (asFailure(error).codes.email === 'validation_not_unique' ? asFailure(error) : Promise.reject(error)),
    );
  if (taken) taken.fields.email = 'An account with this email exists already. Sign in, or reset its password.';
  return { created: !taken, ...(await signInAfter(taken, details, confirmLoss, true)) };
}

export async function requestPasswordReset(email: string): Promise<void> {
  await sdk().collection('users').requestPasswordReset(email).catch(ifUnconfirmed('If no email comes, ask again.'));
}

export async function linkWorks(token: string): Promise<boolean> {
  return (await callServer<{ works: boolean }>(LINK_ROUTE, { body: { token }, onlyAsks: true })).works;
}

/** `email` is for an entry on the register that has none yet. */
export async function resetPassword(token: string, password: string, email?: string): Promise<void> {
  await sdk(fromPasswordForm())
    .collection('users')
    .confirmPasswordReset(token, password, password, { body: { token, password, passwordConfirm: password, email } })
    .catch(ifUnconfirmed(TRY_SIGNING_IN));
}

/** Sets the first password of an account that an admin made, and signs in with it. */
export async function acceptInvitation(
  token: string,
  credentials: Credentials,
  confirmLoss: ConfirmLoss,
): Promise<Done> {
  const failure = await doubtAbout(
    resetPassword(token, credentials.password, credentials.email),
    ({ fields }) => fields.token,
  );
  return signInAfter(failure, credentials, confirmLoss, true);
}

function inOurWords(error: unknown): never {
  const { fields, status } = asFailure(error);
  if (fields.oldPassword) fields.oldPassword = 'This is not your password.';
  // PocketBase answers 404 when the token is no longer valid.
  throw status === 404 ? new Failure(401, { message: 'Sign in again first.' }) : error;
}

/** Ends the member's sessions on other phones. This one carries on with a new token. */
export function changePassword({ id, email }: Member, oldPassword: string, password: string): Promise<Done> {
  return whileReplacingToken(async () => {
    const change = sdk({ ...fromPasswordForm(), token: memberToken })
      .collection('users')
      .update(id, { oldPassword, password, passwordConfirm: password })
      .catch(ifUnconfirmed('If you are asked to sign in, use the new password.'))
      .catch(inOurWords);
    const failure = await doubtAbout(change, ({ status }) => status === 401);
    return signInAfter(failure, { email, password }, async () => true);
  });
}
