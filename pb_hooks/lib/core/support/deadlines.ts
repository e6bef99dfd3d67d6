import { DAY, MINUTE } from '@/domain/core/calendar';
import { PICTURE_SIZES } from '@/domain/core/pictures';
import { present } from './records';

/** Smaller files cross any line within PocketBase's own five minutes. */
export const LARGE_TRANSFER = 1024 * 1024;
/** As Go gives the length of a body that states none. */
export const UNKNOWN_SIZE = -1;
/** Bytes a second: a poor 2G line. */
const SLOWEST_LINE = 5000;

const timeFor = (bytes: number): number => (bytes / SLOWEST_LINE) * 1000;

interface Connection {
  unwrap?(): Connection;
  setReadDeadline(at: time.Time): void;
  setWriteDeadline(at: time.Time): void;
}

function connectionOf(e: core.RequestEvent): Connection {
  let connection = e.response as unknown as Connection;
  while (connection.unwrap) connection = connection.unwrap();
  return connection;
}

const after = (milliseconds: number): time.Time => new DateTime().time().add((Math.round(milliseconds) * 1e6) as never);

function receiveWithin(e: core.RequestEvent, milliseconds: number): void {
  // With no body to read, Go would take a passed deadline for a closed connection.
  if (present(e.request).contentLength !== 0) connectionOf(e).setReadDeadline(after(milliseconds));
}

/** Gives a file, on its way up or down, the time that its size needs. */
export function allowSlowTransfer(e: core.RequestEvent, bytes: number): void {
  const time = bytes === UNKNOWN_SIZE ? DAY : 5 * MINUTE + timeFor(bytes);
  receiveWithin(e, time);
  connectionOf(e).setWriteDeadline(after(time + 5 * MINUTE));
}

/** An ordinary request's body comes with its headers, so this cuts off only the slow. A member's photo gets its time. */
export function hurrySender(e: core.RequestEvent): void {
  const forPhoto = e.auth ? timeFor(Math.min(present(e.request).contentLength, PICTURE_SIZES.full.bytes)) : 0;
  receiveWithin(e, 5000 + forPhoto);
}

/** Call it when the request's turn comes, so that waiting in line does not use up the time for its answer. */
export function hurryReader(e: core.RequestEvent): void {
  connectionOf(e).setWriteDeadline(after(45_000));
}
