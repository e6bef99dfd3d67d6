import { expect, test } from 'vitest';
import { readDelimited } from '@/features/core/admin/table/read-delimited';
import { questionTable, readQuestions, templateCsv } from './import-questions';

const HEADER = 'Question,Option A,Option B,Option C,Option D,Answer,Marks\n';
const read = (text) => readQuestions(questionTable(readDelimited(text)));

test('the template imports as it is', () => {
  expect(read(templateCsv())).toMatchObject([
    { row: 2, problems: [], question: { options: ['110', '112', '114', '116'], answer: 2, marks: 1 } },
  ]);
});

test.each(['Madinah', ' madinah ', 'B', 'b)', '(b)', '2', '2.0', 'Option B', 'option 2'])(
  'the answer %j is the second option',
  (answer) => {
    expect(read(`${HEADER}Where?,Makkah,Madinah,Taif,Badr,${answer}`)).toMatchObject([
      { problems: [], question: { answer: 1, marks: 1 } },
    ]);
  },
);

test('an answer that could be read two ways is not guessed, and one that agrees with itself is taken', () => {
  const [number, letter, agreeing, mended] = read(
    `${HEADER}Rakahs?,2,3,4,5,3\nWhich?,B,A,C,D,A\nHow many?,1,2,3,4,3\nRakahs?,2,3,4,5,Option B`,
  );
  expect(number.problems).toEqual([
    'The answer “3” is ambiguous: it is the text of option B, and the number of option C. Write “Option B” or “Option C”.',
  ]);
  expect(
    [number, letter, agreeing, mended].map(({ question, problems }) => [question.answer, problems.length]),
  ).toEqual([
    [-1, 1],
    [-1, 1],
    [2, 0],
    [1, 0],
  ]);
});

test('each bad row is named with its causes', () => {
  const rows = read(`${HEADER}Fine?,w,x,y,z,A\n\n,w,x,y,,A\nTwins?,w,W,y,z,C\nWhich?,w,x,y,z,E\nMarks?,w,x,y,z,,two`);
  expect(rows.map(({ row, problems }) => [row, ...problems])).toEqual([
    [2],
    [4, 'The question is required.', 'Option D is required.'],
    [5, 'Option B is the same as option A.'],
    [6, 'The answer “E” is not one of the options, a letter from A to D, or a number from 1 to 4.'],
    [7, 'The answer is missing.', 'Marks must be a number above 0, and at most 100.'],
  ]);
});

test('cells pasted with no header are read in the order of the template, commas and all', () => {
  expect(read('How many, in all?\t1\t2\t3\t4\tD\t1,5\tBecause, of course.')).toMatchObject([
    {
      row: 1,
      problems: [],
      question: { question: 'How many, in all?', answer: 3, marks: 1.5, explanation: 'Because, of course.' },
    },
  ]);
});

test('a header that lacks a column says which', () => {
  expect(() => read('Question,A,B,C\nWhy?,1,2,3')).toThrow('The header has no column for: Option D, Answer.');
});

test('a thousands separator is not taken for a decimal point', () => {
  const rows = read(
    'Angels?\t70\t700\t7,000\t70,000\t70,000\nMonths?\t1\t10\t100\t1,000\t1,000\nYears?\t1\t10\t100\t1000\t1.000',
  );
  expect(rows.map(({ question }) => question.answer)).toEqual([3, 3, -1]);
});
