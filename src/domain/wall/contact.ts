import { formatAge, formatTimeLeft, MINUTE } from '../core/calendar';

/** The wall's last answer from the server: when it came by the wall's clock, and by the server's. Both 0 if none has. */
export const NO_CONTACT = { at: 0, serverAt: 0 };
export type Contact = typeof NO_CONTACT;

/** More than a slow answer explains, and enough to matter at iftar. */
const CLEARLY_WRONG = 2 * MINUTE;
/** A few missed answers are not worth a word. */
const OFFLINE_AFTER = 5 * MINUTE;

const SET_IT = 'Set its date and time.';

export function clockWarning(now: number, { at, serverAt }: Contact): string {
  // A television with no battery starts in the past after a power cut.
  if (now < Math.min(at, serverAt) - CLEARLY_WRONG) return `This screen’s clock has gone back. ${SET_IT}`;
  const error = serverAt - at;
  if (Math.abs(error) < CLEARLY_WRONG) return '';
  const minutes = Math.round(Math.abs(error) / MINUTE);
  const size = formatTimeLeft(minutes * MINUTE);
  return `This screen’s clock is ${size} ${error > 0 ? 'slow' : 'fast'}. ${SET_IT}`;
}

/** The clock was moved by `jump`. If that put it right, the warning ends without waiting for the network. */
export function afterClockJump(contact: Contact, jump: number): Contact {
  const error = contact.serverAt - contact.at;
  const isMended = Math.abs(error) >= CLEARLY_WRONG && Math.abs(error - jump) < CLEARLY_WRONG / 2;
  return isMended ? { ...contact, at: contact.serverAt } : contact;
}

export function contactWords(now: number, { at }: Contact): string {
  if (!at) return 'Not updated yet';
  if (now < at - CLEARLY_WRONG) return 'Offline';
  return now - at < OFFLINE_AFTER ? 'Up to date' : `Offline · updated ${formatAge(now - at)}`;
}
