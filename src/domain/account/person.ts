import { type Checked, checked, oneLine, required } from '../core/checks';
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

export function newPasswordProblem(password: string): string | undefined {
  if (password && Array.from(password).length < LIMITS.shortestPassword) {
    return `Password must have at least ${LIMITS.shortestPassword} characters.`;
  }
  return required('Password', password, LIMITS.longestPassword);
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
