import type { Reader } from '../sync/audience';
import { currentEpoch, isInHistory } from '../sync/epochs';

/** A row's place when the log is read by last day. */
export interface Place {
  day: string;
  seq: number;
}

export interface Cursor {
  /** The phone has had every change up to this one, apart from what the next two fields say. */
  seq: number;
  /** It was not sent the records that were history when it began. */
  skipsHistory: boolean;
  /** Its first download has come this far, and is not finished. */
  place?: Place | undefined;
}

export const writePlace = ({ day, seq }: Place): string => `${day}_${seq}`;

export function readPlace(text: string): Place | undefined {
  const [, day, seq = '0'] = /^(\d{4}-\d\d-\d\d)(?:_(\d{1,15}))?$/.exec(text) ?? [];
  return day ? { day, seq: Number(seq) } : undefined;
}

/**
 * `epoch.seq.scope[_current[_place]][.seen]`. The middle parts are one field because an app of 0.2.0 rewrites
 * the others when news comes.
 *
 * A page leaves out records that have since moved further on, and a restore would put them back behind the cursor.
 * So `seen` says how far the log went, if that was further than `seq`.
 */
export function writeCursor(app: core.App, reader: Reader, cursor: Cursor, seen: number): string {
  const scope = [reader.scope, cursor.skipsHistory && 'current', cursor.place && writePlace(cursor.place)];
  const parts = [currentEpoch(app), cursor.seq, scope.filter(Boolean).join('_')];
  return (seen > cursor.seq ? [...parts, seen] : parts).join('.');
}

/** Undefined if the phone must start afresh: the cursor is for another account or other audiences, makes no sense, or predates a restore. */
export function readCursor(app: core.App, reader: Reader, text: string, head: number): Cursor | undefined {
  const [epoch = '', seq, scope = '', seen = seq] = text.split('.');
  const [, owner, current, placeText] = /^([^_]*)(_current(?:_(.+))?)?$/.exec(scope) ?? [];
  const place = placeText ? readPlace(placeText) : undefined;
  if (owner !== reader.scope || !(Number(seq) >= 0) || (placeText && !place)) return undefined;
  if (!isInHistory(app, epoch, Math.max(Number(seq), Number(seen)), head)) return undefined;
  return { seq: Number(seq), skipsHistory: Boolean(current), place };
}
