import { formatNumber } from '../../core/checks';
import { tidied } from './candidates';
import { findDoubts, type KnownBalances } from './doubts';
import { BLANK, evenlySpaced, mayBeMoney, type Piece, piecesOf } from './pieces';
import type { Reading, Settled } from './reading';
import { hideLabelledCodes, hideSecrets, mentionsSecret } from './secrets';

/** In characters: about 2,500 messages. */
export const LONGEST_PASTE = 400_000;

/** `held` is what was pasted before, and is not booked yet. */
export function pasteProblem(pasted: string, held = ''): string | undefined {
  const length = pasted.length + held.length;
  if (length <= LONGEST_PASTE) return pasted.trim() ? undefined : 'Paste at least one message.';
  const advice = pasted.length > LONGEST_PASTE ? 'Paste it in parts.' : 'Book or clear those below first.';
  return `A preview can have at most ${formatNumber(LONGEST_PASTE)} characters; this would have ${formatNumber(length)}. ${advice}`;
}

const shown = (text: string): string => text.trim().replaceAll(BLANK, '\n\n');

/** The paste as it may be kept on the phone. It reads as the original does. */
export function withoutSecrets(pasted: string): string {
  const spaced = evenlySpaced(pasted);
  if (!mentionsSecret(spaced)) return shown(spaced);
  const paste = hideLabelledCodes(spaced);
  let [hidden, done] = ['', 0];
  // What lies between two known messages goes as one, since a code can be on a line of its own.
  for (const { start, end, payment, why } of piecesOf(paste)) {
    if (!payment && (!why || why === 'heading')) continue;
    const message = paste.slice(start, end);
    hidden += hideSecrets(paste.slice(done, start)) + (payment ? hideSecrets(message) : message);
    done = end;
  }
  return shown(hidden + hideSecrets(paste.slice(done)));
}

function settle(part: string, { payment, why }: Pick<Piece, 'payment' | 'why'>): Settled {
  const text = shown(part);
  if (payment) return { kind: 'money', text, payment: tidied(payment) };
  return why ? { kind: 'noMoney', text, why } : { kind: 'unknown', text };
}

/** Joins an advert to the message before it, and the name that begins a request to the rest of it. */
function settleAll(paste: string, pieces: Piece[]): Settled[] {
  const isAside = (piece: Piece | undefined): piece is Piece =>
    piece !== undefined && !piece.payment && !piece.why && !mayBeMoney(paste.slice(piece.start, piece.end));
  const settled: Settled[] = [];
  for (let at = 0; at < pieces.length; at++) {
    const { start } = pieces[at] as Piece;
    if (pieces[at + 1]?.why === 'request' && isAside(pieces[at])) at++;
    const [piece, next] = [pieces[at] as Piece, pieces[at + 1]];
    const isMessage = piece.payment || (piece.why && piece.why !== 'heading');
    const hasAdvert =
      isMessage && isAside(next) && paste[next.start - 1] !== BLANK && pieces[at + 2]?.why !== 'request';
    settled.push(settle(paste.slice(start, hasAdvert ? next.end : piece.end), piece));
    if (hasAdvert) at++;
  }
  return settled;
}

/** Every part of the paste, in its order. `known` helps to tell where one message ends and the next begins. */
export function readPaste(pasted: string, known: KnownBalances = {}): Reading[] {
  const paste = evenlySpaced(withoutSecrets(pasted));
  const pieces = piecesOf(paste);
  const readings: Reading[][] = [];
  let done = 0;
  for (const { first, last, asOne } of findDoubts(paste, pieces, known)) {
    const [start, end] = [pieces[first]?.start, pieces[last]?.end];
    const rest = paste.slice(asOne?.end ?? end, end);
    const whole = settle(paste.slice(start, end), asOne && !mayBeMoney(rest) ? asOne : {});
    const apart = settleAll(paste, pieces.slice(first, last + 1));
    const text = shown(paste.slice(start, end));
    readings.push(settleAll(paste, pieces.slice(done, first)), [{ kind: 'twoWays', text, asOne: whole, apart }]);
    done = last + 1;
  }
  return [...readings.flat(), ...settleAll(paste, pieces.slice(done))];
}
