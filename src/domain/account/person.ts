import { type Checked, checked, oneLine, required, tooLong } from '../core/checks';
import { LIMITS } from '../core/limits';
import { phoneProblem, tidyPhone } from '../core/phone';

export function tidyEmail(typed: string): string {
  return typed.trim().toLowerCase();
}

// No looser than PocketBase's own check, which would refuse the rest without saying why.
const WORD = "[\\w!#$%&'*+/=?^`{|}~-]+";
const EMAIL = new RegExp(`^${WORD}(\\.${WORD})*@([a-z\\d]([a-z\\d-]*[a-z\\d])?\\.)+[a-z]([a-z\\d-]*[a-z])?$`, 'i');

export function emailProblem(email: string): string | undefined {
  if (email && (email.length > LIMITS.email * 2 || !EMAIL.test(email))) {
    return 'Email must look like name@example.org.';
  }
  return required('Email', email, LIMITS.email);
}

/** In UTF-8. The server's JavaScript has no `TextEncoder`. */
function bytesIn(text: string): number {
  const points = Array.from(text, (letter) => letter.codePointAt(0) ?? 0);
  return points.reduce((sum, point) => sum + 1 + [0x80, 0x800, 0x10000].filter((from) => point >= from).length, 0);
}

/** bcrypt, which PocketBase hashes passwords with, takes no more. */
const PASSWORD_BYTES = 72;

export function passwordTooLong(password: string): string | undefined {
  const problem = tooLong('Password', password, LIMITS.longestPassword);
  if (problem || bytesIn(password) <= PASSWORD_BYTES) return problem;
  return `Password can have at most ${PASSWORD_BYTES / 2} letters of Arabic, or ${PASSWORD_BYTES} bytes: an accented letter takes 2, and an emoji 4.`;
}

export function newPasswordProblem(password: string): string | undefined {
  if (password && Array.from(password).length < LIMITS.shortestPassword) {
    return `Password must have at least ${LIMITS.shortestPassword} characters.`;
  }
  return required('Password', password, LIMITS.longestPassword) ?? passwordTooLong(password);
}

export type Person = { name: string; phone: string };
export type Credentials = { email: string; password: string };

export function checkPerson(typed: Person): Checked<Person> {
  const values = { name: oneLine(typed.name), phone: tidyPhone(typed.phone) };
  return checked(values, {
    name: required('Name', values.name, LIMITS.name),
    phone: phoneProblem(values.phone),
  });
}

export function checkSignIn({ email: typed, password }: Credentials): Checked<Credentials> {
  const email = tidyEmail(typed);
  return checked(
    { email, password },
    { email: emailProblem(email), password: password ? undefined : 'Password is required.' },
  );
}

export function checkSignUp(typed: Person & Credentials): Checked<Person & Credentials> {
  const person = checkPerson(typed);
  const credentials = checkSignIn(typed);
  return checked(
    { ...person.values, ...credentials.values },
    { ...person.problems, ...credentials.problems, password: newPasswordProblem(typed.password) },
  );
}

export function greeting(name: string | undefined): string {
  return name ? `Assalamu alaikum, ${name}` : 'Assalamu alaikum';
}
