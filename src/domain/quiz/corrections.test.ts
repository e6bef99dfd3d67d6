import { expect, test } from 'vitest';
import { corrected, isCorrected } from './corrections';

const ask = (question, options, answer, marks = 1) => ({
  question,
  options: [...options],
  answer,
  marks,
  explanation: '',
});
const PLAYED = [ask('First?', 'wxyz', 0), ask('Last?', 'wxyz', 3)];
const keyOf = (current, played = PLAYED) => corrected(played, current).map(({ answer }) => answer);

test('a correction is found although the questions and options have moved', () => {
  expect(keyOf([ask('New?', 'wxyz', 2), ask('Last?', 'zyxw', 0), ask('first? ', 'zyxw', 2)])).toEqual([1, 3]);
});

test('corrected marks count as a correction', () => {
  expect(corrected(PLAYED, [ask('First?', 'wxyz', 0, 5)]).map(({ marks }) => marks)).toEqual([5, 1]);
});

test.each([
  ['only moved', [ask('Last?', 'zyxw', 0), ask('First?', 'xwyz', 1)]],
  ['replaced by another with the same options', [ask('Second?', 'wxyz', 1)]],
  ['given a right answer that players were not offered', [ask('First?', 'wvyz', 1)]],
  ['left with no answer in a draft', [ask('First?', 'wxyz', -1)]],
])('a question that was %s needs no marking again', (_how, current) => {
  expect(isCorrected(PLAYED, current)).toBe(false);
});

test('questions of one wording are told apart by their options', () => {
  const played = [ask('Which is true?', 'abcd', 0), ask('Which is true?', 'abyz', 0)];
  expect(keyOf([ask('Which is true?', 'abyz', 1)], played)).toEqual([0, 1]);
});
