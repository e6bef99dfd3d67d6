/** A concurrency limit: `atOnce` requests run, `waiting` more may wait, and the rest get a 503 that says `busy`. */
export interface Queue {
  atOnce: number;
  /** With `Infinity`, no request is ever refused. */
  waiting: number;
  /** The most slots that one account or IP address may hold, so that others always find one. */
  share?: number;
  /** Milliseconds after which a slow request gives up its slot, though it keeps running. */
  turn?: number;
  /** Whoever has a place keeps it past `LONGEST_WAIT`. For scripts, which do not send a request again. */
  patient?: true;
  busy: string;
}

/** Within the 30 seconds that the app gives a request. */
export const LONGEST_WAIT = 20_000;

const TOO_BUSY = 'The server is busy: it takes 200 requests at a time, and 160 from one network. Try again shortly.';

export const QUEUES = {
  /**
   * Every request of a visitor or a member, from its first byte to its last. Each holds an engine. With 600, those fill the
   * heap, collecting garbage takes all the time, and a flood's refusals pile up past 800 MB.
   */
  requests: { atOnce: 200, waiting: 0, share: 160, busy: TOO_BUSY },
  /** Requests whose body has arrived, and that belong in no other queue. */
  work: { atOnce: 12, waiting: Infinity, turn: 1000, busy: TOO_BUSY },
  /**
   * The database saves for one request at a time. Any more that waited for it would hold the ready engines, and each hook
   * of that one would then start an engine of its own, which can double a save's cost.
   */
  writes: { atOnce: 4, waiting: Infinity, turn: 1000, busy: TOO_BUSY },
  /** Fewer still: a save through PocketBase's API passes more hooks before it waits. */
  staffWrites: { atOnce: 2, waiting: Infinity, turn: 1000, busy: TOO_BUSY },
  passwords: {
    atOnce: 1,
    waiting: 60,
    share: 45,
    turn: 3000,
    busy: 'Many people are signing in, and passwords are checked one at a time, with 45 waiting from one network. Try again shortly.',
  },
  lists: {
    atOnce: 1,
    waiting: 60,
    share: 40,
    turn: 5000,
    busy: 'Lists are made one at a time, and 40 can wait for one account. Try again shortly.',
  },
  staffLists: {
    atOnce: 4,
    waiting: 500,
    patient: true,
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
} satisfies Record<string, Queue>;

export type QueueName = keyof typeof QUEUES;
