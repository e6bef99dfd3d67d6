import type { Credentials, Person } from '@/domain/account';
import { Failure } from '../network/failure';
import { callServer } from '../network/pocketbase';
import { beginSession, type ConfirmLoss } from './change-account';

const authenticate = ({ email, password }: Credentials) =>
  callServer((pb) => pb.collection('users').authWithPassword(email, password));

export async function signIn(credentials: Credentials, confirmLoss: ConfirmLoss): Promise<boolean> {
  return beginSession(await authenticate(credentials), confirmLoss);
}

export async function signUp(details: Person & Credentials, confirmLoss: ConfirmLoss): Promise<boolean> {
  try {
    await callServer((pb) => pb.collection('users').create({ ...details, passwordConfirm: details.password }));
  } catch (error) {
    if (!(error instanceof Failure) || error.codes.email !== 'validation_not_unique') throw error;
    error.fields.email = 'An account with this email exists already. Sign in, or reset its password.';
    // It may be their own, from a try whose answer was lost on the way.
    const own = await authenticate(details).catch(() => Promise.reject(error));
    return beginSession(own, confirmLoss);
  }
  return signIn(details, confirmLoss);
}

export async function requestPasswordReset(email: string): Promise<void> {
  await callServer((pb) => pb.collection('users').requestPasswordReset(email));
}

export async function resetPassword(token: string, password: string): Promise<void> {
  await callServer((pb) => pb.collection('users').confirmPasswordReset(token, password, password));
}
