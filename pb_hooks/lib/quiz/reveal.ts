import { ATTEMPT_FIELDS, type Question, scoreOf } from '@/domain/quiz/quiz';
import { findRecord, type Row, setValues, valuesOf } from '../core/support/records';
import { select } from '../core/support/sql';
import { questionsOf } from './versions';

/** Until this, nothing on a member's record tells of the answers but their first score. */
export function reveal(attempt: Row<'quizScores'>, questions: Question[]): void {
  const { answers } = valuesOf(attempt, { answers: ATTEMPT_FIELDS.answers });
  setValues(attempt, { revealed: true, review: questions, score: scoreOf(questions, answers) });
}

/** Each minute. Saving the attempts is what tells their phones. */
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
