// A ticket is signed with its event's own key, an HMAC key that only the server and that event's doors hold. So a door
// can trust one that is newer than its list. Callers compute the HMAC, since phone and server have different means.
import { isId } from '../core/ids';

export interface Ticket {
  event: string;
  /** The short code, by which doors know it. It stays the same when the rest changes. */
  code: string;
  guests: number;
  /** What is still to pay, for the member and their guests. */
  due: number;
  /** By the server's clock, in milliseconds. Of a ticket and a door's list, the newer is right. */
  issued: number;
  name: string;
}

const MARK = 'JAMAA1';
const SIGNATURE_LENGTH = 16;
/** A longer name makes a denser code, which cheap cameras read less well. */
const LONGEST_NAME = 30;

/** The text to sign. */
export function ticketBody({ event, code, guests, due, issued, name }: Ticket): string {
  const shown = Array.from(name).slice(0, LONGEST_NAME).join('');
  return [MARK, event, code, guests, due, issued.toString(36), shown].join('|');
}

/** What the QR code holds. `hmac` is the body's HMAC-SHA256, in hex. */
export const signedTicket = (body: string, hmac: string): string => `${body}|${hmac.slice(0, SIGNATURE_LENGTH)}`;

/** What a scanned text says. It is genuine only if `signedTicket` gives the same text for its `body`. */
export function readTicket(text: string): (Ticket & { body: string }) | undefined {
  const body = text.slice(0, -SIGNATURE_LENGTH - 1);
  const [mark, event = '', code = '', guests, due, issued = '', ...name] = body.split('|');
  if (mark !== MARK || !isId(event) || name.length === 0) return undefined;
  const numbers = { guests: Number(guests), due: Number(due), issued: Number.parseInt(issued, 36) };
  return { event, code, ...numbers, name: name.join('|'), body };
}

/** Crockford's alphabet, without the letters that are taken for digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** Half of a short code. The first half is a serial, and the second is from the HMAC of that serial. */
export function halfCode(hmac: string): string {
  return [0, 2, 4, 6].map((at) => ALPHABET[Number.parseInt(hmac.slice(at, at + 2), 16) % ALPHABET.length]).join('');
}

export const formatCode = (code: string): string => `${code.slice(0, 4)} ${code.slice(4)}`;
