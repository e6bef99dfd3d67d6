import { expect, test } from 'vitest';
import { callLink, codeLink, phoneProblem, tidyPhone } from './phone';

test.each([
  ['0772 123 456', '0772123456'],
  ['+256 772-123456', '0772123456'],
  ['+256 0772 123456', '0772123456'],
  ['\u202a+256\u00a0772\u2011123456\u202c', '0772123456'],
  ['0794000000', '0794000000'],
  ['+254 712 345678', '254712345678'],
])('the phone number %s is accepted as %s', (typed, stored) => {
  expect(tidyPhone(typed)).toBe(stored);
  expect(phoneProblem(stored)).toBeUndefined();
});

test.each(['077212345', '1234567890123456', '0772I23456'])('%s is refused with the rule', (typed) => {
  expect(phoneProblem(tidyPhone(typed))).toBe('Phone number must be 10 to 15 digits.');
});

test('links dial the whole number or code', () => {
  expect([codeLink('*165#'), callLink('0772123456'), callLink('254712345678')]).toEqual([
    'tel:*165%23',
    'tel:+256772123456',
    'tel:+254712345678',
  ]);
});
