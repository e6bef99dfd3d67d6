import type { Question } from '@/domain/quiz/quiz';
import { memberOf } from '../core/access/rights';
import { findAll, findRecord, newRecord, type Row, recordOf, valuesOf } from '../core/support/records';
import { canonical } from '../core/support/signatures';
import { inTransaction } from '../core/support/sql';

export const questionsOf = (record: Row<'quizzes'> | Row<'quizVersions'>): Question[] =>
  valuesOf(record as Row<'quizVersions'>, { questions: [] }).questions;

export function setAuthor(e: core.RecordRequestEvent): void {
  recordOf(e, 'quizzes').set('createdBy', memberOf(e)?.id ?? '');
  e.next();
}

/**
 * Keeps every published set of questions, so that an attempt is marked against the one that it was played with. The
 * version's id is random: a hash of the questions would let a phone test guesses at the answers, and a counter could
 * repeat after a restore.
 */
export function saveWithVersion(e: core.RecordEvent): void {
  const quiz = recordOf(e, 'quizzes');
  inTransaction(e, (tx) => {
    // The whole row is written, so that its questions and its version always come from the same edit.
    quiz.ignoreUnchangedFields(false);
    const questions = questionsOf(quiz);
    let version = findRecord(tx, 'quizVersions', quiz.original().getString('version'));
    if (quiz.getBool('published') && (!version || canonical(questionsOf(version)) !== canonical(questions))) {
      version = newRecord(tx, 'quizVersions', { quizId: quiz.id, questions });
      tx.save(version);
    }
    quiz.set('version', version?.id ?? '');
    e.next();
  });
}

export function deleteWithAttempts(e: core.RecordEvent): void {
  const quizId = recordOf(e, 'quizzes').id;
  inTransaction(e, (tx) => {
    e.next();
    for (const collection of ['quizScores', 'quizVersions'] as const) {
      for (const record of findAll(tx, collection, { quizId })) tx.delete(record);
    }
  });
}
