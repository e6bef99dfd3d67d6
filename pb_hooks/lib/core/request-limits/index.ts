import { present } from '../support/records';
import { requestEventOf } from '../support/requests';
import { countGuess, forgetCounts, guessedAccount } from '../support/throttle';
import { closeSilentConnections } from './realtime';

export { limitBatch } from './batch';
export { limitExpands } from './expands';
export { limitSubscriptions } from './realtime';
export { limitRecordRequest } from './records';

/** Each failed request is logged, so without this a stranger could fill the disk with them. */
const MOST_LOG_ROWS = 50_000;

/** Counts by the email that was typed, so that the limit does not reveal whether it has an account. */
export function throttlePasswordGuesses(e: core.RecordAuthWithPasswordRequestEvent): void {
  const wasRight = countGuess(requestEventOf(e), guessedAccount(present(e.collection).name, e.identity));
  e.next();
  wasRight();
}

/** A password reset clears the count, so that a stranger's guesses cannot lock the owner out. */
export function resetGuessCount(e: core.RecordConfirmPasswordResetRequestEvent): void {
  e.next();
  forgetCounts(e.app, guessedAccount(present(e.collection).name, present(e.record).email()));
}

export function forgetOldCounts(): void {
  forgetCounts($app as unknown as core.App);
}

/** Runs each minute. Anyone can pile up idle realtime connections and rows of the request log. */
export function sweep(): void {
  const app = $app as unknown as core.App;
  closeSilentConnections(app);
  const sql = `DELETE FROM _logs WHERE rowid <= (SELECT MAX(rowid) FROM _logs) - ${MOST_LOG_ROWS}`;
  app.auxDB().newQuery(sql).execute();
}
