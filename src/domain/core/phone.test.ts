import { expect, test } from 'vitest';
import { callLink, codeLink, phoneDoubt, phoneProblem, tidyPhone } from './phone';

test.each([
  ['0772 123 456', '0772123456'],
  ['+256 772-123456', '0772123456'],
  ['+256 0772 123456', '0772123456'],
  ['\u202a+256\u00a0772\u2011123456\u202c', '0772123456'],
  ['0794000000', '0794000000'],
  ['+254 712 345678', '254712345678'],
  ['0044 7700 900123', '00447700900123'],
  ['٠٧٧٢١٢٣٤٥٦', '0772123456'],
  ['۰۷۷۲ ۱۲۳ ۴۵۶', '0772123456'],
  ['＋２５６７７２１２３４５６', '0772123456'],
  ['(0772) 123456', '0772123456'],
  ['+256 (0)414 123456', '0414123456'],
  ['0772.123.456', '0772123456'],
  ['0772\u200b123456', '0772123456'],
  ['+256\ufe0d-772-123456', '0772123456'],
])('the phone number %s is accepted as %s', (typed, stored) => {
  expect(tidyPhone(typed)).toBe(stored);
  expect(phoneProblem(stored)).toBeUndefined();
  expect(phoneDoubt(stored)).toBeUndefined();
});

test.each([
  ['07721234567', 'It has a digit too many for a Ugandan number.'],
  ['+256 772 1234567', 'It has a digit too many for a Ugandan number.'],
  ['+256 772 12345', 'It has a digit too few for a Ugandan number.'],
  ['00256 0772 123', 'It has 3 digits too few for a Ugandan number.'],
  ['0172123456', 'Ugandan numbers do not start with 01.'],
  ['7721234567', 'It starts with neither 0 nor a country code.'],
])('%s can be stored, as it always could, but is questioned', (typed, doubt) => {
  expect(phoneProblem(tidyPhone(typed))).toBeUndefined();
  expect(phoneDoubt(tidyPhone(typed))).toBe(doubt);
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
