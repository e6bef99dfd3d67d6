import { isAnswer, isClosed, NO_ANSWER, scoreOf, totalMarks } from '@/domain/quiz/quiz';
import { findAll, findRecord, newRecord, type Row } from '../core/support/records';
import { isSigned, sign } from '../core/support/signatures';
import { Refused, type WriteHandler } from '../core/writes/handler';
import { reveal } from './reveal';
import { questionsOf } from './versions';

function firstAttempt(app: core.App, userId: string, quizId: string): Row<'quizScores'> | undefined {
  return findAll(app, 'quizScores', { userId, quizId, practice: false })[0];
}

export const markAttempt: WriteHandler<'quiz.attempt'> = ({ app, id, member, payload, earlier }) => {
  const { quizId, answers } = payload;
  const [quiz, version] = [findRecord(app, 'quizzes', quizId), findRecord(app, 'quizVersions', payload.version)];
  if (!quiz) throw new Refused({ code: 'missing', message: 'Quiz not found' });
  if (version?.getString('quizId') !== quizId) {
    throw new Refused({
      code: 'missing',
      message: 'The server no longer has these questions. You can play the quiz again.',
    });
  }
  const questions = questionsOf(version);
  if (answers.length !== questions.length || !answers.every((answer) => answer === NO_ANSWER || isAnswer(answer))) {
    throw new Refused({ code: 'invalid', message: 'An attempt has one answer, or none, for each question.' });
  }

  const closesAt = quiz.getString('closesAt');
  const closed = isClosed(closesAt, Date.now());
  // An attempt that was on time before a restore is still on time. The signature covers its answers.
  const onTime = [id, payload.version, answers];
  const late = closed && !(earlier && isSigned(app, [earlier.signedFor, ...onTime], earlier.result.seal));
  const practice = firstAttempt(app, member.id, quizId) !== undefined;
  const attempt = newRecord(app, 'quizScores', {
    ...payload,
    userId: member.id,
    writeId: id,
    title: quiz.getString('title'),
    practice,
    late,
    // A practice attempt is scored only once the answers are revealed, or repeated tries would give them away.
    score: practice ? 0 : scoreOf(questions, answers),
    total: totalMarks(questions),
  });
  if (closed || !closesAt) reveal(attempt, questions);
  app.save(attempt);
  return { seal: late ? '' : sign(app, [member.id, ...onTime]) };
};

export const chooseName: WriteHandler<'quiz.name'> = ({ app, member, payload }) => {
  const { quizId, showName } = payload;
  const attempt = firstAttempt(app, member.id, quizId);
  attempt?.set('showName', showName);
  if (attempt) app.save(attempt);
  return null;
};
