import { checkQuiz, QUIZ_DETAILS } from '@/domain/quiz/quiz';
import { deleteInBulk } from '../core/records/delete-in-bulk';
import { checkedWith } from '../core/records/invariants';
import type { ServerPart } from '../core/server-part';
import { chooseName, markAttempt } from './attempts';
import { settleDoubleAttempts } from './merge';

export { serveLeaderboard } from './leaderboard';
export { markAgain } from './mark-again';
export { revealClosedQuizzes } from './reveal';
export { deleteWithAttempts, saveWithVersion, setAuthor } from './versions';

export const server: ServerPart<'quiz'> = {
  writes: { 'quiz.attempt': markAttempt, 'quiz.name': chooseName },
  invariants: { quizzes: [checkedWith(QUIZ_DETAILS, checkQuiz)] },
  prepareMerge: settleDoubleAttempts,
  forgetMembers: (app, members) => deleteInBulk(app, 'quizScores', members),
};
