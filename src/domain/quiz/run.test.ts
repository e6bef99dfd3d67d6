import { expect, test } from 'vitest';
import { BLANK_QUESTION, readMarks, scoreOf } from './quiz';
import { applyDeadline, moveOn, RUN } from './run';

const run = { ...RUN, questions: Array(3).fill(BLANK_QUESTION), deadline: 60_000 };

test('away for 90 seconds, or for an hour, only that question has expired, and the next starts on return', () => {
  for (const back of [90_000, 3_600_000])
    expect(applyDeadline(run, back)).toMatchObject({ answers: [-1], deadline: back + 60_000 });
  expect(applyDeadline(run, 59_999)).toBe(run);
});

test('what was chosen when the time ran out counts', () => {
  expect(applyDeadline({ ...run, chosen: 2 }, 60_000)).toMatchObject({ answers: [2], chosen: -1 });
});

test('a finished run takes no further answer, and a clock put back gives no more than a minute', () => {
  expect(moveOn({ ...run, answers: [0, 1, 2] }, 0).answers).toHaveLength(3);
  expect(applyDeadline(run, -500_000).deadline).toBe(-440_000);
});

test('marks are read as spreadsheets write them', () => {
  expect(['1.50E+00', '２'].map(readMarks)).toEqual([1.5, 2]);
});

test('marks can be fractions, and add up exactly', () => {
  const questions = ['0.1', '0,2', ''].map((typed) => ({ ...BLANK_QUESTION, marks: readMarks(typed), answer: 0 }));
  expect([scoreOf(questions, [0, 0, 1]), scoreOf(questions, [0, 0, 0]), readMarks('1,000'), readMarks('two')]).toEqual([
    0.3,
    1.3,
    Number.NaN,
    Number.NaN,
  ]);
});
