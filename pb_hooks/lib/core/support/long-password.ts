import { passwordTooLong } from '@/domain/account/person';
import { rejectProblems } from './records';

/**
 * PocketBase counts only characters, and then fails to hash the password without saying why. For a sign-up that happens
 * before any hook on records, so the gate calls this.
 */
export function refuseLongPassword(body: { password?: unknown } | undefined): void {
  if (typeof body?.password === 'string') rejectProblems({ password: passwordTooLong(body.password) });
}
