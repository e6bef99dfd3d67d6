import { expect, test } from 'vitest';
import { leftOut } from '@/features/core/admin/table/left-out';
import { readTable } from '@/features/core/admin/table/read-table';
import { DIVISION_BY_ZERO, workbook } from '@/features/core/admin/table/workbook.fixture';
import { questionTable, questionTables, readQuestions } from './import-questions';

async function preview(content, chosen = undefined) {
  const tables = questionTables(await readTable(new Blob([content])));
  const sheet = tables.sheets[chosen ?? tables.likeliest];
  const table = questionTable(sheet);
  const rows = readQuestions(table);
  const read = rows.map(
    ({ question: { question, options, answer }, problems }) => problems.join(' ') || `${question} ${options[answer]}`,
  );
  return { rows, read, leftOut: leftOut(tables, sheet, table) };
}

const HEADER = ['Question', 'Option A', 'Option B', 'Option C', 'Option D', 'Answer'];
const OPTIONS = ['w', 'x', 'y', 'z'];

test('the other sheets are named, and each can be chosen', async () => {
  const round = (question) => [HEADER, [question, ...OPTIONS, 'B']];
  const bytes = workbook({ Notes: [['Read me']], 'Round 1': round('First?'), 'Round 2': round('Second?') });
  expect(await preview(bytes)).toMatchObject({ read: ['First? x'], leftOut: ['Other tables: Notes, Round 2'] });
  expect((await preview(bytes, 2)).read).toEqual(['Second? x']);
});

test('a second table with its columns in another order is not read by the first headings', async () => {
  const text = `${HEADER}\nFirst?,${OPTIONS},B\nQuestion,D,C,B,A,Answer\nSecond?,${OPTIONS},B`;
  expect(await preview(text)).toMatchObject({ read: ['First? x'], leftOut: ['Other tables: From row 3'] });
  expect((await preview(text, 1)).read).toEqual(['Second? y']);
});

test('a fifth option is a problem, and an answer that could mean it is not taken for another', async () => {
  const { read, rows } = await preview(
    `Question,Option A,Option B,Option C,Option D,Option E,Answer\nFour?,${OPTIONS},,A\nFive?,${OPTIONS},v,A\nWhich?,1,2,5,7,3,3`,
  );
  expect(read.slice(0, 2)).toEqual(['Four? w', 'There is a fifth option, “v”, but a question has four.']);
  expect(rows.map(({ question }) => question.answer)).toEqual([0, 0, -1]);
});

test("Kahoot's template is read by its headings", async () => {
  const answers = [1, 2, 3, 4].map((number) => `Answer ${number} - max 75 characters`);
  const header = [
    '',
    'Question - max 120 characters',
    ...answers,
    'Time limit (sec)',
    'Correct answer(s) - choose at least one',
  ];
  expect(
    await preview(workbook({ Quiz: [[], ['', 'Our quiz'], header, [1, 'Which?', ...OPTIONS, 20, 2]] })),
  ).toMatchObject({
    read: ['Which? x'],
    leftOut: ['Above the headings: row 2', 'Unused columns: A, G (Time limit (sec))'],
  });
});

test("Moodle's layout is read, and a question with two right answers is a problem", async () => {
  const text = `questionname,questiontext,A,B,C,D,Answer 1,Answer 2\nQ1,Which?,${OPTIONS},B,\nQ2,Both?,${OPTIONS},B,C`;
  expect((await preview(text)).read).toEqual([
    'Which? x',
    'There is a second right answer, “C”, but a question has one.',
  ]);
});

test('with no headings, the columns that can be seen are read in order', async () => {
  const Quiz = { rows: [['', 'Which?', 'an old wording', ...OPTIONS, 'B']], '!cols': [{}, {}, { hidden: true }] };
  expect(await preview(workbook({ Quiz }))).toMatchObject({ read: ['Which? x'], leftOut: ['Hidden columns: C'] });
});

test('an error in a cell is not taken for an option', async () => {
  const { read, rows } = await preview(workbook({ Quiz: [HEADER, ['Which?', 'w', DIVISION_BY_ZERO, 'y', 'z', 'A']] }));
  expect([read, rows[0].question.options[1]]).toEqual([['Option B shows the error #DIV/0! in the spreadsheet.'], '']);
});

test('an error in the marks is named as one', async () => {
  const rows = [
    [...HEADER, 'Marks'],
    ['First?', ...OPTIONS, 'B', DIVISION_BY_ZERO],
  ];
  expect((await preview(workbook({ Quiz: rows }))).read).toEqual(['Marks shows the error #DIV/0! in the spreadsheet.']);
});
