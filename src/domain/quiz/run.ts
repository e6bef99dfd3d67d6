import { type Asked, NO_ANSWER } from './quiz';

export const QUESTION_TIME = 60_000;

/** An attempt in progress. It carries its own questions, so an edit to the quiz cannot change it halfway. */
export const RUN = {
  /** Becomes the write's id. */
  id: '',
  quizId: '',
  version: '',
  title: '',
  questions: [] as Asked[],
  showName: false,
  /** One for each question that is over. */
  answers: [] as number[],
  chosen: NO_ANSWER,
  /** By the wall clock, which runs on through a reload and a locked screen. */
  deadline: 0,
};
export type Run = typeof RUN;

export const isFinished = (run: Run): boolean => run.answers.length >= run.questions.length;

/** Ends the question with whatever is chosen, and starts the next one's time. */
export function moveOn(run: Run, now: number): Run {
  if (isFinished(run)) return run;
  return { ...run, answers: [...run.answers, run.chosen], chosen: NO_ANSWER, deadline: now + QUESTION_TIME };
}

/** Call it only while the question is on screen: however long the member was away, only that one has expired. */
export function applyDeadline(run: Run, now: number): Run {
  if (now >= run.deadline) return moveOn(run, now);
  // The clock was put back. The question gets no more than its minute.
  return run.deadline > now + QUESTION_TIME ? { ...run, deadline: now + QUESTION_TIME } : run;
}
