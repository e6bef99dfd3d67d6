/** Costly work is done a few at a time. The rest wait in line, and past that are told to come back. */
export interface Line {
  atOnce: number;
  /** With `Infinity`, nobody is ever sent away. */
  waiting: number;
  /** The most places that one account or address may hold, so that others always find one. */
  share?: number;
  /** Milliseconds after which a slow request goes on beside the line, and no longer holds it up. */
  turn?: number;
  /** In place of `LONGEST_WAIT`, for work that only scripts ask for. */
  longestWait?: number;
  busy: string;
}

/** Within the 30 seconds that the app gives a request. */
export const LONGEST_WAIT = 20_000;

const TOO_BUSY = 'The server is busy: it takes 600 requests at a time, and 550 from one network. Try again shortly.';

export const LINES = {
  /** Every request of a visitor or a member, from its first byte to its last. */
  requests: { atOnce: 600, waiting: 0, share: 550, busy: TOO_BUSY },
  /** Those of them that have arrived whole, and belong in no other line. */
  work: { atOnce: 12, waiting: Infinity, turn: 1000, busy: TOO_BUSY },
  passwords: {
    atOnce: 1,
    waiting: 60,
    share: 45,
    turn: 3000,
    busy: 'Many people are signing in, and passwords are checked one at a time, with 45 waiting from one network. Try again shortly.',
  },
  lists: {
    atOnce: 1,
    // Fewer than one network's places among the requests, so that a flood of lists leaves some for its orders.
    waiting: 510,
    share: 500,
    longestWait: 120_000,
    turn: 5000,
    busy: 'Lists are made one at a time, and 500 can wait for one account, for 2 minutes. Try again shortly.',
  },
  staffLists: {
    atOnce: 4,
    waiting: 500,
    turn: 5000,
    busy: 'The committee’s lists are made four at a time, and 500 can wait. Try again shortly.',
  },
  pictures: {
    atOnce: 1,
    waiting: 100,
    busy: 'Pictures are prepared one at a time, and 100 can wait. Try again shortly.',
  },
  uploads: {
    atOnce: 4,
    waiting: 8,
    share: 2,
    busy: 'Members’ uploads of over 1 MB are taken four at a time, and two from one account. Try again shortly.',
  },
  staffUploads: { atOnce: 4, waiting: 20, busy: 'Uploads of over 1 MB are taken four at a time. Try again shortly.' },
  downloads: {
    atOnce: 64,
    waiting: 0,
    share: 48,
    busy: 'Files of over 1 MB go to 64 people at a time, and 48 on one network. Try again shortly.',
  },
  builtFiles: {
    atOnce: 400,
    waiting: 0,
    share: 350,
    busy: 'The app’s files go out 400 at a time, and 350 to one network. Try again shortly.',
  },
} satisfies Record<string, Line>;

export type LineName = keyof typeof LINES;
