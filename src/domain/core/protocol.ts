import type { Services } from '../settings/settings';
import type { Problems } from './checks';

/** The routes that shared code calls. docs/api.md describes them, and the features' own. */
export const ROUTES = {
  pull: '/api/jamaa/pull',
  history: '/api/jamaa/history',
  anyAddress: '/api/jamaa/realtime/any-address',
  session: '/api/jamaa/session',
  writes: '/api/jamaa/writes',
  missingReceipts: '/api/jamaa/receipts/missing',
  search: '/api/jamaa/search',
  exports: '/api/jamaa/exports',
} as const;

/** On every answer of the API, so that a Wi-Fi portal's or a proxy's is never taken for one. */
export const SERVER_HEADER = 'X-Jamaa';

export type Change = { kind: string; id: string } & ({ sort: string; data: unknown } | { deleted: true });

export interface PullReply {
  changes: Change[];
  cursor: string;
  more: boolean;
  /** This is the first page of a full download: records that the download does not bring are to be dropped. */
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
  /** Set when a page was asked for, and not for a single record. */
  reach?: Reach | undefined;
}

/** The `reason` in a 401. */
export type DeadSession = 'expired' | 'deleted';

/** Why a token no longer works. */
export interface SessionEnd {
  reason: DeadSession;
  /** It was ended on purpose, as by a new password. Not a third `reason`, which an app of 0.2.0 would not know. */
  revoked: boolean;
}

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
}

export type WriteOutcome = { outcome: 'received'; result: unknown } | { outcome: 'refused'; refusal: Refusal };
export type WriteAnswer = WriteOutcome & { id: string; epoch: string };

/** The `signals` record that every member's phone listens to; each member also has one under their own id. */
export const MEMBERS_SIGNAL = 'members00000000';
export const OFFICERS_SIGNAL = 'admins000000000';

/**
 * A random delay before a phone pulls, when a signal went to `listeners` at once. If they all pulled together, each
 * request would make the server start a JavaScript engine of its own.
 */
export function pullJitter(listeners: number): number {
  return Math.random() * Math.min(20 * listeners, 20_000);
}

/** A change carried in the members' signal (its field `news`), so that phones can show it before their delayed pull. */
export interface SignalledChange {
  epoch: string;
  seq: number;
  change: Change;
}

/**
 * Records the change's sequence number as the cursor's `seen`, so that a restore is noticed, without advancing the
 * cursor. Returns undefined if the phone already has this change, or the server has restarted since its cursor was
 * issued.
 */
export function cursorAfterSignal(cursor: string, news: SignalledChange): string | undefined {
  const [epoch, seq, account, seen = seq] = cursor.split('.');
  return epoch === news.epoch && Number(seen) < news.seq ? [epoch, seq, account, news.seq].join('.') : undefined;
}

/** Carries the `updated` value that an officer's edit started from, so that the server can refuse a stale edit. */
export const BASE_VERSION_HEADER = 'X-Base-Version';

export const DISK_FULL = 'The server’s disk is full, so it cannot store anything new. Tell the committee.';
