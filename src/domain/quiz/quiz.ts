import { type Checked, checked, oneLine, paragraphs, required, tooLong } from '../core/checks';
import { readFields } from '../core/fields';
import { LIMITS } from '../core/limits';

export const OPTION_LETTERS = ['A', 'B', 'C', 'D'];
/** In place of an option's index. */
export const NO_ANSWER = -1;

/** All that a member's phone may know of a question before the answers are out. */
export type Asked = { question: string; options: string[]; marks: number };
export type Question = Asked & { answer: number; explanation: string };

export const BLANK_QUESTION: Question = {
  question: '',
  options: OPTION_LETTERS.map(() => ''),
  marks: 1,
  answer: NO_ANSWER,
  explanation: '',
};

export const QUIZ_DETAILS = { title: '', questions: [] as Question[], published: false };
export type QuizDetails = typeof QUIZ_DETAILS;

export const ATTEMPT_FIELDS = {
  quizId: '',
  writeId: '',
  title: '',
  answers: [] as number[],
  score: 0,
  total: 0,
  practice: false,
  late: false,
  showName: false,
  revealed: false,
  review: [] as Question[],
  created: '',
};

export interface Leaderboard {
  players: number;
  /** The best, and the caller wherever they stand. `name` is empty unless its owner agreed. */
  rows: { rank: number; name: string; score: number; total: number; own: boolean }[];
}

/** How many scores changed when a quiz was marked again. */
export type MarkedAgain = { changed: number };

export function withoutAnswer({ question, options, marks }: Question): Asked {
  return { question, options, marks };
}

export const isAnswer = (value: unknown): boolean => OPTION_LETTERS.some((_, index) => index === value);

export const sameOption = (a: string, b: string): boolean => oneLine(a).toLowerCase() === oneLine(b).toLowerCase();

function tidyQuestion(given: unknown): Question {
  const { question, options, explanation, ...rest } = readFields(BLANK_QUESTION, given);
  return {
    ...rest,
    question: paragraphs(question),
    options: options.map((option) => oneLine(String(option ?? ''))),
    explanation: paragraphs(explanation),
  };
}

export type QuestionProblems = Partial<
  Record<'question' | 'answer' | 'marks' | 'explanation' | `option${number}`, string>
>;

/** A draft may have gaps; it is held only to the limits. */
export function questionProblems(typed: Question, complete: boolean): QuestionProblems {
  const { question, options, marks, answer, explanation } = tidyQuestion(typed);
  const need = complete ? required : tooLong;
  const problems: QuestionProblems = { question: need('The question', question, LIMITS.note) };
  for (const [index, letter] of OPTION_LETTERS.entries()) {
    const option = options[index] ?? '';
    const twin = options.findIndex((other) => sameOption(other, option));
    const repeats =
      complete && option && twin < index && `Option ${letter} is the same as option ${OPTION_LETTERS[twin]}.`;
    problems[`option${index}`] = repeats || need(`Option ${letter}`, option, LIMITS.title);
  }
  if (options.length !== OPTION_LETTERS.length) problems.option3 = 'A question has exactly 4 options.';
  if (!isAnswer(answer) && (complete || answer !== NO_ANSWER)) problems.answer = 'Pick the right answer.';
  if (!(marks > 0 && marks <= LIMITS.marks))
    problems.marks = `Marks must be a number above 0, and at most ${LIMITS.marks}.`;
  problems.explanation = tooLong('The explanation', explanation, LIMITS.note);
  return Object.fromEntries(Object.entries(problems).filter(([, message]) => message));
}

function questionsProblem(questions: Question[], complete: boolean): string | undefined {
  if (complete && questions.length === 0) return 'Add at least one question.';
  for (const [index, question] of questions.entries()) {
    const [problem] = Object.values(questionProblems(question, complete));
    if (problem) return `Question ${index + 1}: ${problem}`;
  }
  return undefined;
}

export function checkQuiz(typed: QuizDetails): Checked<QuizDetails> {
  const isList = Array.isArray(typed.questions);
  if (isList && typed.questions.length > LIMITS.questions) {
    return checked(typed, {
      questions: `A quiz can have at most ${LIMITS.questions} questions; this has ${typed.questions.length}.`,
    });
  }
  const values = { ...typed, title: oneLine(typed.title), questions: isList ? typed.questions.map(tidyQuestion) : [] };
  return checked(values, {
    title: required('Title', values.title, LIMITS.title),
    questions: isList ? questionsProblem(values.questions, values.published) : 'The questions must be a list.',
  });
}

/** Marks as typed, with a dot or a comma. Empty is 1, and anything else is NaN. */
export function readMarks(typed: string): number {
  const text = typed.normalize('NFKC').trim();
  if (!text) return 1;
  return /^\d*[.,]?\d{1,2}$|^\d+$|^\d([.,]\d+)?e[+-]?\d+$/i.test(text) ? Number(text.replace(',', '.')) : Number.NaN;
}

export function totalMarks(questions: Asked[]): number {
  // Rounded, because 0.1 and 0.2 do not make 0.3.
  return Math.round(questions.reduce((sum, { marks }) => sum + (marks || 0), 0) * 100) / 100;
}

export function scoreOf(questions: Question[], answers: number[]): number {
  return totalMarks(questions.filter(({ answer }, index) => answer !== NO_ANSWER && answers[index] === answer));
}

export function isClosed(closesAt: string, now: number): boolean {
  return closesAt !== '' && Date.parse(closesAt.replace(' ', 'T')) <= now;
}
