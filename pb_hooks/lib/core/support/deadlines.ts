import { DAY, MINUTE } from '@/domain/core/calendar';
import { PICTURE_SIZES } from '@/domain/core/pictures';
import { present } from './records';

/** Smaller files transfer within PocketBase's own five-minute timeout on even the slowest connection. */
export const LARGE_TRANSFER = 1024 * 1024;
/** Go's `contentLength` for a body with no Content-Length. */
export const UNKNOWN_SIZE = -1;
/** Bytes a second on a poor 2G connection. */
const SLOWEST_SPEED = 5000;

const timeFor = (bytes: number): number => (bytes / SLOWEST_SPEED) * 1000;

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

/** Extends the connection's deadlines to what an upload or download of this size needs. */
export function allowSlowTransfer(e: core.RequestEvent, bytes: number): void {
  const time = bytes === UNKNOWN_SIZE ? DAY : 5 * MINUTE + timeFor(bytes);
  receiveWithin(e, time);
  connectionOf(e).setWriteDeadline(after(time + 5 * MINUTE));
}

/** Gives the body 5 seconds to arrive, which cuts off only slow senders. A member gets extra time for a photo. */
export function shortenReadDeadline(e: core.RequestEvent): void {
  const forPhoto = e.auth ? timeFor(Math.min(present(e.request).contentLength, PICTURE_SIZES.full.bytes)) : 0;
  receiveWithin(e, 5000 + forPhoto);
}

/** Call it when the request leaves its queue, so that the wait does not use up the time for its answer. */
export function shortenWriteDeadline(e: core.RequestEvent): void {
  connectionOf(e).setWriteDeadline(after(45_000));
}
