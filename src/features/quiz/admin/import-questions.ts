import { NO_ANSWER, OPTION_LETTERS, type Question, questionProblems, readMarks, sameOption } from '@/domain/quiz/quiz';
import { toCsv } from '@/features/core/admin/csv';
import { findTable, type Table } from '@/features/core/admin/table/columns';
import type { Row, Sheet } from '@/features/core/admin/table/read-table';

const option = (letter: string, number: number): string[] =>
  ['option', 'choice', 'answer', ''].flatMap((word) => [word + letter, word + number]);

/** In the template's order, which is assumed where there is no header. */
const HEADINGS = {
  question: ['question', 'questiontext', 'questions', 'q'],
  A: option('a', 1),
  B: option('b', 2),
  C: option('c', 3),
  D: option('d', 4),
  answer: ['answer', 'correctanswer', 'correctoption', 'rightanswer', 'correct', 'answers', 'key'],
  marks: ['marks', 'mark', 'points', 'score'],
  explanation: ['explanation', 'reason', 'feedback', 'why'],
};
type Field = keyof typeof HEADINGS;
const NEEDED = { question: 'Question', A: 'Option A', B: 'Option B', C: 'Option C', D: 'Option D', answer: 'Answer' };

export interface ImportedRow {
  row: number;
  question: Question;
  problems: string[];
}

export function templateCsv(): string {
  const example = [
    'How many surahs are in the Quran?',
    '110',
    '112',
    '114',
    '116',
    'C',
    '1',
    'From Al-Fatiha to An-Nas.',
  ];
  const names = [...Object.values(NEEDED), 'Marks', 'Explanation'];
  return toCsv(
    [example],
    Object.fromEntries(names.map((name, index) => [name, (cells: string[]) => cells[index] ?? ''])),
  );
}

/** The answer may be an option's text, letter or number. Where those point different ways, nothing is guessed. */
function readAnswer(typed: string, options: string[]): { answer: number; problem?: string } {
  if (!typed) return { answer: NO_ANSWER, problem: 'The answer is missing.' };
  const label = /^(?:option |choice )?\(?([a-d]|[1-4])(?:[.,]00?|[.)])?$/i.exec(typed)?.[1]?.toUpperCase() ?? '';
  const byLabel = /\d/.test(label) ? Number(label) - 1 : OPTION_LETTERS.indexOf(label);
  const sameNumber = (text: string): boolean =>
    /^\d+([.,]00?)?$/.test(typed) && /^\d+$/.test(text) && Number(text) === Number.parseInt(typed, 10);
  const exact = options.findIndex((text) => sameOption(text, typed));
  const byText = exact >= 0 ? exact : options.findIndex(sameNumber);
  if (byText >= 0 && byLabel >= 0 && byText !== byLabel) {
    const [first, second] = [OPTION_LETTERS[byText], OPTION_LETTERS[byLabel]];
    const how = /\d/.test(label) ? 'number' : 'letter';
    return {
      answer: NO_ANSWER,
      problem: `The answer “${typed}” is ambiguous: it is the text of option ${first}, and the ${how} of option ${second}. Write “Option ${first}” or “Option ${second}”.`,
    };
  }
  const answer = Math.max(byText, byLabel);
  return answer >= 0
    ? { answer }
    : {
        answer,
        problem: `The answer “${typed}” is not one of the options, a letter from A to D, or a number from 1 to 4.`,
      };
}

function readRow({ number, cells }: Row, { columns }: Table<Field>): ImportedRow {
  const cell = (field: Field): string => cells[columns[field] ?? -1] ?? '';
  const options = (['A', 'B', 'C', 'D'] as const).map(cell);
  const { answer, problem } = readAnswer(cell('answer'), options);
  const question = {
    question: cell('question'),
    options,
    answer,
    marks: readMarks(cell('marks')),
    explanation: cell('explanation'),
  };
  const problems = Object.values({ ...questionProblems(question, true), answer: problem });
  return { row: number, question, problems: problems.filter((message) => message !== undefined) };
}

export function readQuestions(sheets: Sheet[]): ImportedRow[] {
  const headed = findTable(sheets, HEADINGS);
  // A question whose options are 1, 2, 3 and 4 looks like a header, but for the word "Question".
  const isHeader = headed && ('question' in headed.columns || 'answer' in headed.columns);
  const inOrder = Object.fromEntries(Object.keys(HEADINGS).map((field, index) => [field, index]));
  const table = isHeader ? headed : { columns: inOrder, rows: sheets.find((sheet) => sheet.length > 0) ?? [] };
  const missing = Object.entries(NEEDED).filter(([field]) => !(field in table.columns));
  if (missing.length > 0)
    throw new Error(`The header has no column for: ${missing.map(([, name]) => name).join(', ')}.`);
  if (table.rows.length === 0) throw new Error('There are no questions in this table.');
  return table.rows.map((row) => readRow(row, table));
}
