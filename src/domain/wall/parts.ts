// A long text is shown in parts, since letters small enough to fit it whole could not be read across a hall.

/** The Quran's marks at which a reader may stop. Those that advise against stopping are left out. */
export const AFTER_PAUSE_MARK = /(?<= [\u06d7\u06d8\u06da\u06db]) /;
export const AFTER_SENTENCE = /(?<=[.!?;؟]["”’')\]]*) |(?<=\n)/;

/** A title, an initial, "p.m." or the number of an item in a list. Its full stop ends no sentence. */
const ABBREVIATION = /(\b(Br|Bro|Dr|Hon|Mrs?|Ms|Prof|Sh|Shs|Sis|Sr|St|Tel|Ust|[A-Z]|[a-z]\.[a-z])|(^|\n)\d\d?)\.$/;

/** Splits `text`, but never after an abbreviation, or between the groups of a phone number. */
function split(text: string, breaks: RegExp): string[] {
  const pieces: string[] = [];
  for (const piece of text.split(breaks)) {
    const last = pieces.at(-1) ?? '';
    if (ABBREVIATION.test(last) || /^\d\d$/.test(last.slice(-1) + piece[0])) pieces.push(`${pieces.pop()} ${piece}`);
    else pieces.push(piece);
  }
  return pieces;
}

/** Vowel marks take no room on the line. */
export const widthOf = (text: string): number => text.replace(/\p{M}/gu, '').length;

/** A sentence this much too long is still kept whole, in slightly smaller letters. */
const STRETCH = 1.4;

/** Between words, into parts of about equal length. A pause mark stays with the word before it. */
function cutEvenly(text: string, most: number): string[] {
  const share = widthOf(text) / Math.ceil(widthOf(text) / most);
  const parts: string[][] = [];
  let done = 0;
  for (const word of split(text, / (?![\u06d6-\u06dc\u06e9])/)) {
    if (done >= parts.length * share) parts.push([]);
    parts.at(-1)?.push(word);
    done += widthOf(word) + 1;
  }
  return parts.map((words) => words.join(' '));
}

/** Every word of `text`, in order, in parts of about `most` letters. It is cut at `breaks` where it can be. */
export function inParts(text: string, most: number, breaks: RegExp): string[] {
  const pieces = split(text, breaks).flatMap((piece) =>
    widthOf(piece) > most * STRETCH ? cutEvenly(piece, most) : [piece],
  );
  // The end of a line leaves about a sixth of a part empty.
  const roomFor = (part: string): number => widthOf(part) + (part.split('\n').length - 1) * (most / 6);
  const parts: string[] = [];
  for (const piece of pieces) {
    const last = parts.at(-1) ?? '';
    const joined = last + (last.endsWith('\n') ? '' : ' ') + piece;
    if (last && roomFor(joined) <= most) parts[parts.length - 1] = joined;
    else parts.push(piece);
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}
