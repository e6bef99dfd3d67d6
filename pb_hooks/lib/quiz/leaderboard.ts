import type { Leaderboard } from '@/domain/quiz/quiz';
import { holdersOf, memberOf } from '../core/access/rights';
import { present } from '../core/support/records';
import { answerDeadSession } from '../core/support/requests';
import { select } from '../core/support/sql';

const SHOWN = 20;

/**
 * Ranks by fraction of the marks, since an edit can change a quiz's total. Ties share a rank. Those with
 * `quizzes.manage` can read the answers, and are left out, as is the quiz's author.
 */
export function serveLeaderboard(e: core.RequestEvent): void {
  const member = memberOf(e);
  if (!member) {
    answerDeadSession(e);
    return;
  }
  const sql = `SELECT * FROM (
      SELECT RANK() OVER best AS rank, ROW_NUMBER() OVER (best_then_first) AS place, COUNT(*) OVER () AS players,
        IIF(showName, users.name, '') AS name, CAST(score AS TEXT) AS score, CAST(total AS TEXT) AS total, userId = {:me} AS own
      FROM quizScores JOIN users ON users.id = userId
      WHERE quizId = {:quiz} AND practice = FALSE AND late = FALSE AND +userId NOT IN ${holdersOf('quizzes.manage')}
        AND +userId != (SELECT createdBy FROM quizzes WHERE id = {:quiz})
      WINDOW best AS (ORDER BY ROUND(1.0 * score / total, 6) DESC), best_then_first AS (ORDER BY ROUND(1.0 * score / total, 6) DESC, quizScores.created)
    ) WHERE place <= ${SHOWN} OR own ORDER BY place`;
  const shape = { rank: 0, place: 0, players: 0, name: '', score: '', total: '', own: 0 };
  const ranked = select(e.app, shape, sql, { me: member.id, quiz: present(e.request).pathValue('quiz') });
  const rows = ranked.map(({ rank, name, score, total, own }) => ({
    rank,
    name: name.split(' ')[0] ?? '',
    score: Number(score),
    total: Number(total),
    own: own === 1,
  }));
  e.json(200, { players: ranked[0]?.players ?? 0, rows } satisfies Leaderboard);
}
