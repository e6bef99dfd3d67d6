import { corrected, isCorrected } from '@/domain/quiz/corrections';
import { ATTEMPT_FIELDS, type MarkedAgain, type Question, scoreOf, totalMarks } from '@/domain/quiz/quiz';
import { requirePermission } from '../core/access/rights';
import { audit } from '../core/audit/write';
import { findAll, findRecord, present, type Row, setValues, valuesOf } from '../core/support/records';
import { inTransaction, select } from '../core/support/sql';
import { reveal } from './reveal';
import { questionsOf } from './versions';

/** Attempts in one transaction, so that other writes get their turn. */
const BATCH = 50;

/** The earlier versions themselves are corrected, so that an attempt which is still on a phone gets the same marks. */
function correctVersions(app: core.App, quiz: Row<'quizzes'>, by: core.RequestEvent): void {
  const current = questionsOf(quiz);
  const outdated = findAll(app, 'quizVersions', { quizId: quiz.id }).filter((version) =>
    isCorrected(questionsOf(version), current),
  );
  for (const version of outdated) {
    setValues(version, { questions: corrected(questionsOf(version), current) });
    app.save(version);
  }
  if (outdated.length > 0)
    audit(app, by, ['quiz', `Marked the quiz “${quiz.getString('title')}” again, by its corrected answers`]);
}

/** Returns whether its score changed. Saving an attempt logs it, which is how the member's phone gets the new one. */
function markAttemptAgain(app: core.App, attempt: Row<'quizScores'>, questions: Question[]): boolean {
  const { answers, practice, revealed, review, score, total } = ATTEMPT_FIELDS;
  const before = valuesOf(attempt, { answers, practice, revealed, review, score, total });
  attempt.set('total', totalMarks(questions));
  if (before.revealed) reveal(attempt, questions);
  else if (!before.practice) attempt.set('score', scoreOf(questions, before.answers));
  const changed = attempt.getFloat('score') !== before.score || attempt.getFloat('total') !== before.total;
  const reviewChanged = before.review.some(
    ({ answer, marks }, index) => answer !== questions[index]?.answer || marks !== questions[index].marks,
  );
  if (changed || reviewChanged) app.save(attempt);
  return changed;
}

/** Every attempt is looked at, so asking again finishes what a crash left undone. */
export function markAgain(e: core.RequestEvent): void {
  requirePermission(e, 'quizzes.manage');
  const quizId = present(e.request).pathValue('quiz');
  inTransaction(e, (tx) => {
    const quiz = findRecord(tx, 'quizzes', quizId);
    if (!quiz) throw new NotFoundError('Quiz not found');
    correctVersions(tx, quiz, e);
  });
  const result: MarkedAgain = { changed: 0 };
  const attempts = select(e.app, { id: '' }, 'SELECT id FROM quizScores WHERE quizId = {:quizId}', { quizId });
  for (let start = 0; start < attempts.length; start += BATCH) {
    inTransaction(e, (tx) => {
      const versions = new Map(
        findAll(tx, 'quizVersions', { quizId }).map((version) => [version.id, questionsOf(version)]),
      );
      for (const { id } of attempts.slice(start, start + BATCH)) {
        const attempt = findRecord(tx, 'quizScores', id);
        const questions = attempt && versions.get(attempt.getString('version'));
        if (questions && markAttemptAgain(tx, attempt, questions)) result.changed++;
      }
    });
  }
  e.json(200, result);
}
