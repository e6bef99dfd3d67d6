import { plainCharacters } from '../../core/characters';
import { type Candidate, candidatesAt } from './candidates';
import { HEADS } from './patterns';
import type { NoMoney, Payment } from './reading';

/** Stands for a blank line, once each run of white space is one character. */
export const BLANK = '\r';

export function evenlySpaced(pasted: string): string {
  return plainCharacters(pasted)
    .replace(/\s{2,}|[^\S ]/g, (space) => [' ', '\n'][space.split(/\r\n|[\r\n\u2028\u2029]/).length - 1] ?? BLANK)
    .trim();
}

/** A stretch of the paste: a message in its shortest reading, or what lies between messages. */
export interface Piece {
  start: number;
  end: number;
  payment?: Payment | undefined;
  why?: NoMoney | undefined;
  /** The other ways to read a message that begins here. */
  longer: Candidate[];
}

const SENDER = /MTN\s?Mob(?:ile)?\s?Money|Airtel\s?Money|\b(?:from|sender|date|time|sms|message|at|via)\b/gi;
const DATE_WORDS =
  /\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun|to|yester)(?:day)?|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6})\b|[ap]m\b/gi;

/** The sender and the time, which some apps put above a message that is copied. */
const isHeading = (line: string): boolean =>
  line.length < 80 &&
  /Money|\d:\d\d|\d[/-]\d|[a-z]{3}/i.test(line) &&
  !/[a-z]|\d{5}|\d,\d{3}\b/i.test(line.replace(SENDER, '').replace(DATE_WORDS, ''));

const TRANSACTION =
  /\b(?:T?ID|bal|balance|received|sent|paid|withdrawn|deposit(?:ed)?|transferred|reversed|credited|debited)(?![a-z])|You ha|Y['’]ello|The trans|\d{9}/i;
const CUT_OPENING = /\b(?:REC|SEN|PAI|WIT|CASH|FAI)[A-Z]{0,6}\b/;
const AMOUNT = /UGX|\bU?shs?\b|\d,\d{3}|\d{4}/i;
const INVITATION = /\*\d{3}|https?:|www\.|\b(?:dial|download)\b/i;

/** Whether text that no wording fits could be about a payment, and so is no mere advert. */
export const mayBeMoney = (text: string): boolean =>
  TRANSACTION.test(text) || CUT_OPENING.test(text) || (AMOUNT.test(text) && !INVITATION.test(text));

/** What no wording fits, as one piece for each paragraph and each heading. */
function leftOver(paste: string, start: number, end: number): Piece[] {
  const pieces: Piece[] = [];
  for (const { 0: line, index } of paste.slice(start, end).matchAll(/\S[^\n\r]*/g)) {
    const [from, last] = [start + index, pieces.at(-1)];
    const why = isHeading(line) ? 'heading' : undefined;
    if (last && last.why === why && paste[from - 1] !== BLANK) last.end = from + line.length;
    else pieces.push({ start: from, end: from + line.length, why, longer: [] });
  }
  return pieces;
}

/** Cuts before every head of a wording and after the first ending that fits it. `doubts.ts` then checks those cuts. */
export function piecesOf(paste: string): Piece[] {
  const starts = Array.from(paste.matchAll(HEADS), ({ index }) => index);
  const messages = starts.flatMap((start, at) => {
    const limit = starts[at + 1] ?? paste.length;
    const all = candidatesAt(paste, start);
    const [first] = all;
    const isWhole = first && first.end <= limit && !first.muddled && !paste.slice(start, first.end).includes(BLANK);
    if (!isWhole) return leftOver(paste, start, limit).map((piece, n) => (n ? piece : { ...piece, longer: all }));
    const { end, payment, why } = first;
    return [
      { start, end, payment, why, longer: all.filter((other) => other.end > end) },
      ...leftOver(paste, end, limit),
    ];
  });
  return [...leftOver(paste, 0, starts[0] ?? paste.length), ...messages];
}
