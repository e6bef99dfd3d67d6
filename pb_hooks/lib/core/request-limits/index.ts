import { present } from '../support/records';
import { requestEventOf } from '../support/requests';
import { countGuess, forgetCounts, guessedAccount } from '../support/throttle';
import { closeSilentConnections } from './realtime';

export { limitExpands } from './expands';
export { limitSubscriptions } from './realtime';
export { limitRecordRequest } from './records';

/** Each failed request is logged, so without this a stranger could fill the disk with them. */
const MOST_LOG_ROWS = 50_000;

/** By what was typed, so that an email with no account is treated the same. */
export function slowGuessing(e: core.RecordAuthWithPasswordRequestEvent): void {
  const wasRight = countGuess(requestEventOf(e), guessedAccount(present(e.collection).name, e.identity));
  e.next();
  wasRight();
}

/** So that a stranger's guesses cannot keep the owner out. */
export function forgiveGuesses(e: core.RecordConfirmPasswordResetRequestEvent): void {
  e.next();
  forgetCounts(e.app, guessedAccount(present(e.collection).name, present(e.record).email()));
}

export function forgetOldCounts(): void {
  forgetCounts($app as unknown as core.App);
}

/** Each minute, for what strangers can pile up. */
export function sweep(): void {
  const app = $app as unknown as core.App;
  closeSilentConnections(app);
  const sql = `DELETE FROM _logs WHERE rowid <= (SELECT MAX(rowid) FROM _logs) - ${MOST_LOG_ROWS}`;
  app.auxDB().newQuery(sql).execute();
}
