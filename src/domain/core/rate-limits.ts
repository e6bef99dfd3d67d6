import { formatTimeLeft, HOUR, MINUTE } from './calendar';

export interface Rate {
  most: number;
  per: number;
  /** What is counted, as the error message names it. It is also the counter's key, so it must be unique. */
  of: string;
}

/** Counted by account where there is one, since a campus shares one IP address. A write can declare a `rate` too. */
export const RATES = {
  write: { most: 600, per: 10 * MINUTE, of: 'changes' },
  accountMail: { most: 5, per: HOUR, of: 'requests for mail' },
  ownData: { most: 20, per: HOUR, of: 'requests for its data' },
  testPush: { most: 10, per: HOUR, of: 'tests' },
  list: { most: 600, per: MINUTE, of: 'requests for lists' },
  /** Topics subscribed to. A connection lasts half an hour at most, so this bounds those that are live. */
  topics: { most: 600, per: 30 * MINUTE, of: 'subscriptions' },
  /** By address. Lower than PocketBase's rule for opening one, whose refusal cannot say what the limit is. */
  listeners: { most: 1200, per: MINUTE, of: 'realtime connections' },
  /** Bytes to be stored. By address, because unverified accounts cost a stranger nothing. */
  storage: { most: 10 * 1024 * 1024, per: HOUR, of: 'bytes' },
} satisfies Record<string, Rate>;

/** Wrong passwords that cost no wait: from one address, and from all together. */
export const FREE_GUESSES = { here: 5, anywhere: 30 };
export const GUESSES_FORGOTTEN_AFTER = 24 * HOUR;

/** After the free guesses, each one doubles the wait. It is capped, so that a stranger cannot lock the owner out. */
export function waitAfterGuesses(guesses: number, free: number): number {
  return guesses < free ? 0 : Math.min(15_000 * 2 ** (guesses - free), 15 * MINUTE);
}

export function tryAgainIn(milliseconds: number): string {
  return `Try again in ${milliseconds < MINUTE ? `${Math.ceil(milliseconds / 1000)} seconds` : formatTimeLeft(milliseconds)}.`;
}
