import { NO_ANSWER, OPTION_LETTERS, type Question, questionProblems, readMarks, sameOption } from '@/domain/quiz/quiz';
import { toCsv } from '@/features/core/admin/csv';
import { cellProblem } from '@/features/core/admin/table/cells';
import { columnsIn, findTable, type Table, type Tables, tablesIn } from '@/features/core/admin/table/columns';
import { filledColumns, type Row, type Sheet, type TableFile } from '@/features/core/admin/table/sheet';

const option = (letter: string, number: number): string[] =>
  [letter, number].flatMap((label) => ['option', 'choice', 'answer', ''].map((word) => word + label));

/** In the template's order, which is assumed where there is no header. */
const TEMPLATE = {
  question: ['question', 'questiontext', 'questions', 'q'],
  A: option('a', 1),
  B: option('b', 2),
  C: option('c', 3),
  D: option('d', 4),
  // Kahoot's "Answer 1" is an option. Moodle's options are A to D, which leaves its "Answer 1" for the answer.
  answer: [
    'answer',
    'correctanswer',
    'correctanswers',
    'correctoption',
    'rightanswer',
    'correct',
    'answers',
    'key',
    'answer1',
  ],
  marks: ['marks', 'mark', 'points', 'score'],
  explanation: ['explanation', 'reason', 'feedback', 'why'],
};
/** The last two are looked for only so that a row which fills them can be reported. */
const HEADINGS = { ...TEMPLATE, E: option('e', 5), secondAnswer: ['answer2'] };
type Field = keyof typeof HEADINGS;
const OPTIONS = ['A', 'B', 'C', 'D'] as const;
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
  const shown = (field: Field): string => cells[columns[field] ?? -1] ?? '';
  // A faulty cell is left empty, so that the editor asks for it if the row is added.
  const cell = (field: Field): string => (cellProblem(field, shown(field)) ? '' : shown(field));
  const options = OPTIONS.map(cell);
  const [fifth, second] = [shown('E'), shown('secondAnswer')];
  const { answer, problem } = readAnswer(cell('answer'), options);
  const question = {
    question: cell('question'),
    options,
    answer: second || (fifth && sameOption(fifth, cell('answer'))) ? NO_ANSWER : answer,
    marks: readMarks(shown('marks')),
    explanation: cell('explanation'),
  };
  const found = questionProblems(question, true);
  const problems = [
    cellProblem('The question', shown('question')) ?? found.question,
    ...OPTIONS.map((letter, index) => cellProblem(`Option ${letter}`, shown(letter)) ?? found[`option${index}`]),
    fifth && `There is a fifth option, “${fifth}”, but a question has four.`,
    cellProblem('The answer', shown('answer')) ?? problem,
    second && `There is a second right answer, “${second}”, but a question has one.`,
    cellProblem('Marks', shown('marks')) ?? found.marks,
    cellProblem('The explanation', shown('explanation')) ?? found.explanation,
  ];
  return { row: number, question, problems: problems.filter((message): message is string => Boolean(message)) };
}

// A question whose options are 1, 2, 3 and 4 looks like a header, but for the word "Question".
const isHeader = (columns: Table<Field>['columns']): boolean => 'question' in columns || 'answer' in columns;

/** The likeliest is the one whose header names the most columns. */
export const questionTables = (file: TableFile): Tables =>
  tablesIn(
    file,
    (row) => {
      const columns = columnsIn(row, HEADINGS);
      return 'question' in columns && 'answer' in columns;
    },
    (sheet) => Object.keys(findTable(sheet, HEADINGS)?.columns ?? {}).length,
  );

/** By its header, or else in the template's order, from the first filled column and past any hidden ones. */
export function questionTable(sheet: Sheet): Table<Field> {
  const headed = findTable(sheet, HEADINGS);
  if (headed && isHeader(headed.columns)) return headed;
  const columns: Table<Field>['columns'] = {};
  let [index = 0] = filledColumns(sheet.rows);
  for (const field of Object.keys(TEMPLATE) as Field[]) {
    while (sheet.hiddenColumns.includes(index)) index++;
    columns[field] = index++;
  }
  return { header: undefined, columns, rows: sheet.rows };
}

export function readQuestions(table: Table<Field>): ImportedRow[] {
  const missing = Object.entries(NEEDED).filter(([field]) => !(field in table.columns));
  if (missing.length > 0)
    throw new Error(`The header has no column for: ${missing.map(([, name]) => name).join(', ')}.`);
  if (table.rows.length === 0) throw new Error('There are no questions in this table.');
  return table.rows.map((row) => readRow(row, table));
}
