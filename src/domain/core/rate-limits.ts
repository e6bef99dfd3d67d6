import { formatTimeLeft, HOUR, MINUTE } from './calendar';

export interface Rate {
  most: number;
  per: number;
}

/** Counted for each account where there is one, since a whole campus shares one internet address. */
export const RATES = {
  write: { most: 600, per: 10 * MINUTE },
  'order.place': { most: 100, per: HOUR },
  'message.send': { most: 30, per: HOUR },
  accountMail: { most: 5, per: HOUR },
  ownData: { most: 20, per: HOUR },
  testPush: { most: 10, per: HOUR },
  list: { most: 600, per: MINUTE },
  /** Topics subscribed to. A connection lasts half an hour at most, so this bounds those that are live. */
  topics: { most: 600, per: 30 * MINUTE },
  /** Bytes to be stored. By address, because unverified accounts cost a stranger nothing. */
  storage: { most: 10 * 1024 * 1024, per: HOUR },
} satisfies Record<string, Rate>;

/** Wrong passwords that cost no wait: from one address, and from all together. */
export const FREE_GUESSES = { here: 5, anywhere: 30 };
export const GUESSES_FORGOTTEN_AFTER = 24 * HOUR;

/** After that many, each one doubles the wait. It has a ceiling, since a stranger can make the mistakes. */
export function waitAfterGuesses(guesses: number, free: number): number {
  return guesses < free ? 0 : Math.min(15_000 * 2 ** (guesses - free), 15 * MINUTE);
}

export function tryAgainIn(milliseconds: number): string {
  return `Try again in ${milliseconds < MINUTE ? `${Math.ceil(milliseconds / 1000)} seconds` : formatTimeLeft(milliseconds)}.`;
}
