import { checkAccountAndWrites } from '@/data/outbox/lost-account';
import { Failure } from '@/data/remote/failure';
import { sdk } from '@/data/remote/sdk';
import { beginSession, type ConfirmLoss, wasLastMember } from '@/data/session/change-account';
import { memberToken } from '@/data/session/credentials';
import { useSession } from '@/data/session/session';
import type { Credentials, Person } from '@/domain/account/person';
import type { Member } from '@/domain/core/kinds';
import { fromPasswordForm } from './password-form';

/** `agreed` says that the form showed the privacy notice. */
const authenticate = ({ email, password }: Credentials, agreed = false) =>
  sdk(fromPasswordForm())
    .collection('users')
    .authWithPassword(email, password, { body: { identity: email, password, agreed } });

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
  const last = useSession.getState().member;
  const refused = error instanceof Failure && error.status === 400;
  if (!refused || !last || !wasLastMember(email)) throw error;
  const account = await checkAccountAndWrites(last.id).catch(() => undefined);
  throw account === 'lost' ? new Failure(410, LOST_ACCOUNT) : error;
}

export async function signIn(credentials: Credentials, confirmLoss: ConfirmLoss): Promise<boolean> {
  const auth = await authenticate(credentials).catch((error) => explainRefusal(error, credentials.email));
  return beginSession(auth, confirmLoss);
}

export async function signUp(details: Person & Credentials, confirmLoss: ConfirmLoss): Promise<boolean> {
  try {
    await sdk(fromPasswordForm())
      .collection('users')
      .create({ ...details, passwordConfirm: details.password, agreed: true });
  } catch (error) {
    if (!(error instanceof Failure) || error.codes.email !== 'validation_not_unique') throw error;
    error.fields.email = 'An account with this email exists already. Sign in, or reset its password.';
    // It may be their own, from a try whose answer was lost on the way.
    const own = await authenticate(details, true).catch(() => Promise.reject(error));
    return beginSession(own, confirmLoss);
  }
  return signIn(details, confirmLoss);
}

export async function requestPasswordReset(email: string): Promise<void> {
  await sdk().collection('users').requestPasswordReset(email);
}

export async function resetPassword(token: string, password: string): Promise<void> {
  await sdk(fromPasswordForm()).collection('users').confirmPasswordReset(token, password, password);
}

/** A change that seems to fail may have been made, on this try or an earlier one whose answer was lost. */
async function authenticateAfter(change: Promise<unknown>, credentials: Credentials, agreed = false) {
  const failure = await change.then(
    () => undefined,
    (error: Error) => error,
  );
  return authenticate(credentials, agreed).catch((error) => Promise.reject(failure ?? error));
}

/** Sets the first password of an account that an admin made, and signs in with it. */
export async function acceptInvitation(
  token: string,
  credentials: Credentials,
  confirmLoss: ConfirmLoss,
): Promise<boolean> {
  return beginSession(
    await authenticateAfter(resetPassword(token, credentials.password), credentials, true),
    confirmLoss,
  );
}

/** Ends the member's sessions on other phones. This one carries on with a new token. */
export async function changePassword({ id, email }: Member, oldPassword: string, password: string): Promise<void> {
  const change = sdk({ ...fromPasswordForm(), token: memberToken })
    .collection('users')
    .update(id, { oldPassword, password, passwordConfirm: password });
  await beginSession(await authenticateAfter(change, { email, password }), async () => true);
}
