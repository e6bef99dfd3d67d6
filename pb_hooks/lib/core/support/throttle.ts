import { tidyEmail } from '@/domain/account/person';
import { formatTimeLeft, HOUR } from '@/domain/core/calendar';
import { formatBytes } from '@/domain/core/limits';
import { PICTURE_SIZES } from '@/domain/core/pictures';
import {
  FREE_GUESSES,
  GUESSES_FORGOTTEN_AFTER,
  RATES,
  type Rate,
  tryAgainIn,
  waitAfterGuesses,
} from '@/domain/core/rate-limits';
import { isStaff } from '../access/rights';
import { addressOfCaller, callerOf } from './callers';
import { present } from './records';

/** Only a flood of guesses at made-up emails leaves more counts than this. */
const MOST_COUNTS = 20_000;
const PREFIX = 'jamaa.count ';

/** Kept in memory as JSON, which every engine can read. `last` is the time of the last hit, and `ends` the expiry. */
type Count = [count: number, last: number, ends: number];

export const limitsAreOn = (): boolean => $os.getenv('RATE_LIMITS') !== 'false';

/** Atomically adds `amount`, unless `waitFor` gives a time in the future. Returns the milliseconds to wait, or 0. */
function count(
  app: core.App,
  key: string,
  waitFor: (count: Count) => number,
  endsAfter: (count: Count) => number,
  amount = 1,
): number {
  let wait = 0;
  if (!limitsAreOn()) return wait;
  app.store().setFunc(PREFIX + key, (kept: string | undefined) => {
    const now = Date.now();
    const stored: Count | undefined = kept ? JSON.parse(kept) : undefined;
    const before: Count = stored && stored[2] > now ? stored : [0, 0, 0];
    wait = Math.max(0, waitFor(before) - now);
    return JSON.stringify(wait > 0 ? before : [before[0] + amount, now, endsAfter(before)]);
  });
  return wait;
}

/** How long `who` must wait, or 0 if this one may go ahead. */
export function waitForRate(app: core.App, { most, per, of }: Rate, who: string, amount = 1): number {
  return count(
    app,
    `${of} ${who}`,
    ([used, , ends]) => (used >= most ? ends : 0),
    ([, , ends]) => ends || Date.now() + per,
    amount,
  );
}

export function refuse(response: http.ResponseWriter, why: string, wait: number): never {
  response.header().set('Retry-After', String(Math.ceil(wait / 1000)));
  throw new TooManyRequestsError(`${why} ${tryAgainIn(wait)}`);
}

export function enforceRate(e: core.RequestEvent, rate: Rate, amount = 1, caller = callerOf(e)): void {
  const wait = waitForRate(e.app, rate, caller, amount);
  if (wait === 0) return;
  const { most, per, of } = rate;
  const limit = `the limit is ${most} in ${formatTimeLeft(per)}`;
  refuse(e.response, `This ${caller === e.auth?.id ? 'account' : 'network'} has sent too many ${of}: ${limit}.`, wait);
}

/** Counts what a request is about to store, so that a stranger with a thousand accounts cannot fill the disk. */
export function enforceStorageRate(e: core.RequestEvent): void {
  if (isStaff(e) || e.auth?.verified()) return;
  const { contentLength } = present(e.request);
  // A large photo is stored shrunk, and the smallest write still takes a few rows.
  const most = 2 * PICTURE_SIZES.full.bytes;
  const bytes = contentLength < 0 ? most : Math.min(contentLength + 1024, most);
  const wait = waitForRate(e.app, RATES.storage, addressOfCaller(e), bytes);
  if (wait === 0) return;
  const limit = `${formatBytes(RATES.storage.most)} an hour`;
  refuse(e.response, `This network has sent its limit of ${limit}. Mobile data gets round that.`, wait);
}

/** One email can have an account in the app and another in the dashboard, and each has its own count. */
export function guessedAccount(collection: string, email: string): string {
  return (collection === '_superusers' ? 'dashboard:' : '') + tidyEmail(email);
}

/** Counts a password attempt before it is checked. Call the returned function if the password was right. */
export function countGuess(e: core.RequestEvent, account: string): () => void {
  const keys = { here: `guess ${account} ${addressOfCaller(e)}`, anywhere: `guess ${account} ` };
  for (const where of ['here', 'anywhere'] as const) {
    const until = ([guesses, last]: Count): number => last + waitAfterGuesses(guesses, FREE_GUESSES[where]);
    const wait = count(e.app, keys[where], until, () => Date.now() + GUESSES_FORGOTTEN_AFTER);
    if (wait > 0)
      refuse(e.response, `Too many wrong passwords: after ${FREE_GUESSES[where]}, each one brings a wait.`, wait);
  }
  return () => {
    for (const key of Object.values(keys)) e.app.store().remove(PREFIX + key);
  };
}

/** Clears the expired counts or, given an `account`, all of its password attempts. */
export function forgetCounts(app: core.App, account?: string): void {
  const counts = Object.entries(app.store().getAll()).filter(([key]) => key.startsWith(PREFIX));
  const idleSince = counts.length > MOST_COUNTS ? Date.now() - HOUR : 0;
  const hasEnded = ([, last, ends]: Count): boolean => ends < Date.now() || last < idleSince;
  for (const [key, kept] of counts) {
    if (account ? key.startsWith(`${PREFIX}guess ${account} `) : hasEnded(JSON.parse(kept))) app.store().remove(key);
  }
}
