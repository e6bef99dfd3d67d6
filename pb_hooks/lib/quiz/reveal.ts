import { ATTEMPT_FIELDS, type Question, scoreOf } from '@/domain/quiz/quiz';
import { findRecord, type Row, setValues, valuesOf } from '../core/support/records';
import { select } from '../core/support/sql';
import { questionsOf } from './versions';

/** Adds the right answers and the score to an attempt. Until then a member sees only their first attempt's score. */
export function reveal(attempt: Row<'quizScores'>, questions: Question[]): void {
  const { answers } = valuesOf(attempt, { answers: ATTEMPT_FIELDS.answers });
  setValues(attempt, { revealed: true, review: questions, score: scoreOf(questions, answers) });
}

/** Runs each minute. Saving an attempt logs it, which is how the member's phone gets the answers. */
export function revealClosedQuizzes(): void {
  const app = $app as unknown as core.App;
  const due = `SELECT quizScores.id FROM quizScores JOIN quizzes ON quizzes.id = quizScores.quizId
    WHERE revealed = FALSE AND closesAt <= {:now}`;
  for (const { id } of select(app, { id: '' }, due, { now: new DateTime().string() })) {
    const attempt = findRecord(app, 'quizScores', id);
    const version = attempt && findRecord(app, 'quizVersions', attempt.getString('version'));
    if (!attempt || !version) continue;
    reveal(attempt, questionsOf(version));
    app.save(attempt);
  }
}
