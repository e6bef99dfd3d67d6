import type { Reader } from '../sync/audience';
import { currentEpoch, isKnownPosition } from '../sync/epochs';

/** A position in the change log, when that is read in order of last day. */
export interface DayPosition {
  day: string;
  seq: number;
}

export interface Cursor {
  /** The phone has every change up to this sequence number, except as the next two fields say. */
  seq: number;
  /** The phone's first download left out the records that were already history. */
  skipsHistory: boolean;
  /** How far the phone's first download has come. Unset once that is finished. */
  place?: DayPosition | undefined;
}

export const writePlace = ({ day, seq }: DayPosition): string => `${day}_${seq}`;

export function readPlace(text: string): DayPosition | undefined {
  const [, day, seq = '0'] = /^(\d{4}-\d\d-\d\d)(?:_(\d{1,15}))?$/.exec(text) ?? [];
  return day ? { day, seq: Number(seq) } : undefined;
}

/**
 * The format is `epoch.seq.scope[_current[_place]][.seen]`. The middle parts share one field because the 0.2.0 app
 * splits at the dots, and keeps only the first three fields when a signal carries a change. `seen` is the log's latest
 * sequence number, if that is beyond `seq`. A page omits records that have since moved further down the log, and a
 * restore would put them back behind the cursor: `seen` detects that restore.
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
  if (!isKnownPosition(app, epoch, Math.max(Number(seq), Number(seen)), head)) return undefined;
  return { seq: Number(seq), skipsHistory: Boolean(current), place };
}
