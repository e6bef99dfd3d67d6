import { expect, test } from 'vitest';
import { SHIPPED, successorOf } from './translation';

const one = (id, language, firstId = id) => ({ ...SHIPPED, id, firstId, language });
const [mine, other, swahili] = [one('a', 'Luganda'), one('b', 'Luganda'), one('c', 'Swahili')];

test('a member keeps their translation, or gets its replacement, or another in its language, or English', () => {
  const third = one('a3', 'Oluganda', 'a');
  expect(successorOf(mine, [other, mine])).toBe(mine);
  expect(successorOf(mine, [other, third])).toBe(third);
  expect(successorOf(mine, [swahili, other])).toBe(other);
  expect(successorOf(mine, [swahili])).toBe(SHIPPED);
});

test('nobody is moved off the shipped English', () => {
  expect(successorOf(SHIPPED, [one('d', 'English')])).toBe(SHIPPED);
});
