export { serveLeaderboard } from './leaderboard';
export { revealClosedQuizzes } from './reveal';
export { deleteWithAttempts, nameTheAuthor, saveWithVersion } from './versions';
