import { expect, test } from 'vitest';
import { checkSignUp, passwordTooLong } from './person';

const problemWith = (password: string) =>
  checkSignUp({ name: 'Hawa', phone: '0772123456', email: 'hawa@example.org', password }).problems.password;

test.each([
  ['س', 36],
  ['🕌', 18],
])('a sign-up takes a password of %s up to %i long, and then names the limit', (letter, most) => {
  expect(problemWith(letter.repeat(most))).toBeUndefined();
  expect(problemWith(letter.repeat(most + 1))).toContain('at most 36 letters of Arabic, or 72 bytes');
});

test.each([72, 73])('the server’s check tells a password of %i plain letters the limit in characters', (count) => {
  expect(passwordTooLong('a'.repeat(count))).toContain('71 characters');
});
