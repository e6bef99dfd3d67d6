import { oneLine } from '../core/checks';
import { type Question, sameOption } from './quiz';

const sameWording = (a: Question, b: Question): boolean =>
  oneLine(a.question).toLowerCase() === oneLine(b.question).toLowerCase();

const sameOptions = (a: Question, b: Question): boolean =>
  a.options.every((option) => b.options.some((other) => sameOption(option, other)));

/** The same question in the quiz as it is now. Several can share a wording, such as "Which is true?". */
function counterpart(asked: Question, played: Question[], current: Question[]): Question | undefined {
  const alike = current.filter((question) => sameWording(question, asked));
  const isShared = alike.length > 1 || played.filter((question) => sameWording(question, asked)).length > 1;
  const found = isShared ? alike.filter((question) => sameOptions(question, asked)) : alike;
  return found.length === 1 ? found[0] : undefined;
}

/**
 * The questions that were played, with today's right answers and marks. Questions and options are matched by their
 * words, so their order may have changed. One that was removed or reworded may now ask something else, and stays as it was.
 */
export function corrected(played: Question[], current: Question[]): Question[] {
  return played.map((asked) => {
    const now = counterpart(asked, played, current);
    const right = now?.options[now.answer];
    const answer = right ? asked.options.findIndex((option) => sameOption(option, right)) : -1;
    if (!now || answer < 0 || (answer === asked.answer && now.marks === asked.marks)) return asked;
    return { ...asked, answer, marks: now.marks, explanation: now.explanation };
  });
}

/** Whether attempts at the `played` questions would be marked in another way now. */
export const isCorrected = (played: Question[], current: Question[]): boolean =>
  corrected(played, current).some((question, index) => question !== played[index]);
