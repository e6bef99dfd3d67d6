import type { Services } from '../settings/settings';
import type { Review } from '../shop/basket';
import type { Problems } from './checks';

/** What phone and server say to each other on our own routes. docs/api.md describes each. */
export const ROUTES = {
  pull: '/api/jamaa/pull',
  history: '/api/jamaa/history',
  anyAddress: '/api/jamaa/realtime/any-address',
  session: '/api/jamaa/session',
  writes: '/api/jamaa/writes',
  missingReceipts: '/api/jamaa/receipts/missing',
  cash: '/api/jamaa/orders/cash',
  translation: '/api/jamaa/translation',
  leaderboards: '/api/jamaa/leaderboards',
  sample: '/api/jamaa/sample',
  members: '/api/jamaa/members',
  account: '/api/jamaa/account',
  push: '/api/jamaa/push',
  search: '/api/jamaa/search',
  exports: '/api/jamaa/exports',
  overview: '/api/jamaa/overview',
  setup: '/api/jamaa/setup',
} as const;

export type Change = { kind: string; id: string } & ({ sort: string; data: unknown } | { deleted: true });

export interface PullReply {
  changes: Change[];
  cursor: string;
  more: boolean;
  /** The changes start from nothing: drop whatever else is held. */
  fresh: boolean;
  /** On a fresh page that skips history: records whose last day is before this one are not sent. */
  since?: string | undefined;
  epoch: string;
  now: number;
  memberCount: number;
  services: Services;
}

/** How far back a phone's copy of one kind goes. Both are empty once it has the whole history. */
export interface Reach {
  /** It holds every record whose last day is this one or later. */
  since: string;
  /** What to send for the next older page. */
  before: string;
}

export interface HistoryReply {
  changes: Change[];
  cursor: string;
  /** For a page, but not for one record. */
  reach?: Reach | undefined;
}

/** The `reason` in a 401. */
export type DeadSession = 'expired' | 'deleted';

export const WRITE_FORMAT = 1;
export const MOST_RECEIPTS_ASKED = 200;

export interface WriteRequest {
  format: number;
  owner: string;
  type: string;
  payload: unknown;
  /** When it is sent again because a restored server had lost it: the result that it got the first time. */
  earlier?: unknown;
}

export interface Refusal {
  code: string;
  message: string;
  fields?: Problems;
  /** For an order that the shop has changed under. */
  review?: Review;
}

export type WriteOutcome = { outcome: 'received'; result: unknown } | { outcome: 'refused'; refusal: Refusal };
export type WriteAnswer = WriteOutcome & { id: string; epoch: string };

/** The `signals` record that every member's phone listens to; each member also has one under their own id. */
export const MEMBERS_SIGNAL = 'members00000000';
export const ADMINS_SIGNAL = 'admins000000000';

/**
 * How long a phone waits before it pulls, when a signal went to `listeners` at once. Arriving together, each request
 * would make the server start a JavaScript engine of its own.
 */
export function turnAmong(listeners: number): number {
  return Math.random() * Math.min(20 * listeners, 20_000);
}

/** A change that comes with the members' signal, so that a crowd has it before its turn to pull. */
export interface News {
  epoch: string;
  seq: number;
  change: Change;
}

/**
 * The cursor stays where it is, but says how far the phone has seen, for a restore to be noticed. Returns undefined if
 * the phone already has this change, or the server has restarted since its cursor was issued.
 */
export function cursorAfterNews(cursor: string, news: News): string | undefined {
  const [epoch, seq, account, seen = seq] = cursor.split('.');
  return epoch === news.epoch && Number(seen) < news.seq ? [epoch, seq, account, news.seq].join('.') : undefined;
}

/** Carries the `updated` value that an admin's edit started from. */
export const BASE_VERSION_HEADER = 'X-Base-Version';

export const DISK_FULL = 'The server’s disk is full, so it cannot store anything new. Tell the committee.';
