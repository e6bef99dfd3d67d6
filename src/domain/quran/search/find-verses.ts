import { fold } from '../../core/search';
import type { Verse } from '../verses';
import { arabicLetters, BETWEEN_WORDS, firmLetters, IRREGULAR, uthmaniPattern, WORD_START } from './arabic-spelling';
import { inShippedEnglish } from './shipped-english';

/** Above the longest verse, with all its signs. Anything further is not searched for. */
export const LONGEST_SEARCH = 2000;
/** Enough of a long quotation to put its verse first. */
const PHRASE_WORDS = 6;
/** A word this long is also found inside others: Luganda and Swahili join much to the front of a word. */
const LONG_WORD = 4;

/** Folded, with one space for whatever parts two words. */
function plainWords(text: string): string {
  // Every verse passes through here as the search opens, and most need none of the rest of `fold`.
  if (/^[ -~]*$/.test(text))
    return text
      .toLowerCase()
      .replace(/['`]/g, '')
      .replace(/[^a-z\d]{2,}|[^a-z\d ]/g, ' ');
  return fold(text.replace(/[-\u2010-\u2015]/g, ' ')).replace(/[^\p{L}\p{N}]+/gu, ' ');
}

/** One bit for each letter that is there. */
function letterBits(letters: string): number {
  let bits = 0;
  for (let index = 0; index < letters.length; index++) bits |= 1 << (letters.charCodeAt(index) % 30);
  return bits;
}

/** Compiling costs more than searching, and each key changes only one word. */
const expressions = new Map<string, RegExp>();
const compiled = (pattern: string): RegExp =>
  expressions.get(pattern) ?? (expressions.set(pattern, new RegExp(pattern)).get(pattern) as RegExp);

/** A verse with the forms of it that are compared. */
export interface Searchable {
  verse: Verse;
  arabic: string;
  firm: string;
  bits: number;
  words: string;
}

export function searchable(verse: Verse): Searchable {
  const irregular = IRREGULAR[`${verse.surah}:${verse.numberInSurah}`];
  const arabic = irregular ? `${verse.arabic} ${irregular}` : verse.arabic;
  const firm = firmLetters(arabic);
  return { verse, arabic, firm, bits: letterBits(firm), words: plainWords(` ${verse.translation} `) };
}

interface Matcher {
  finds(entry: Searchable): boolean;
  /** 0 for the exact phrase, and up to 3 for a looser match. */
  rank(entry: Searchable): number;
  /** Cuts a text into parts that join to give it back. Every second part is a match. */
  mark(text: string): string[];
}

function arabicMatcher(typed: string): Matcher | undefined {
  const words = typed
    .split(/[\s,.\u060c]+/)
    .map(arabicLetters)
    .filter(Boolean);
  if (words.length === 0) return undefined;
  // The longest first, since it rules out the most verses.
  const firm = words.map(firmLetters).sort((a, b) => b.length - a.length);
  const bits = letterBits(firm.join(''));
  const patterns = words.map(uthmaniPattern);
  const each = [...new Set(patterns)].map(compiled);
  const opening = WORD_START + patterns.slice(0, PHRASE_WORDS).join(BETWEEN_WORDS);
  const [exact, begun] = [new RegExp(`${opening}(?!\\S)`), new RegExp(opening)];
  return {
    // Each test is far cheaper than the next.
    finds: (entry) =>
      (entry.bits & bits) === bits &&
      firm.every((part) => entry.firm.includes(part)) &&
      each.every((word) => word.test(entry.arabic)),
    rank: ({ arabic }) => (begun.test(arabic) ? Number(!exact.test(arabic)) : 2),
    mark(text) {
      // Whole words, with the pause sign that follows: a cut inside a word could break the joining of its letters.
      const around = (pattern: string) => text.split(new RegExp(`(\\S*(?:${pattern})\\S*(?: [\u06d6-\u06dc])?)`));
      const phrase = around(patterns.join(BETWEEN_WORDS));
      return phrase.length > 1 ? phrase : around(patterns.join('|'));
    },
  };
}

function translationMatcher(words: string[], mayLackOne = false): Matcher {
  const phrase = ` ${words.join(' ')}`;
  // The last word may be half typed.
  const needles = words.map((word, index) =>
    word.length >= LONG_WORD ? word : ` ${word}${index < words.length - 1 ? ' ' : ''}`,
  );
  const longest = needles.reduce((a, b) => (b.length > a.length ? b : a));
  return {
    finds({ words: has }) {
      let lacking = 0;
      return needles.every((needle) => has.includes(needle) || (mayLackOne && ++lacking === 1));
    },
    rank({ words: has }) {
      // Where a word is lacking, the others say more if the longest is among them.
      if (mayLackOne) return Number(!has.includes(longest));
      if (has.includes(phrase)) return Number(!has.includes(`${phrase} `));
      return words.every((word) => has.includes(` ${word}`)) ? 2 : 3;
    },
    mark(text) {
      const parts = [''];
      for (const piece of text.split(/([\p{L}\p{M}\p{N}]+(?:['`\u2018\u2019][\p{L}\p{M}]+)*)/u)) {
        const plain = ` ${plainWords(piece)} `;
        if (needles.some((needle) => plain.includes(needle))) parts.push(piece, '');
        else parts[parts.length - 1] += piece;
      }
      return parts;
    },
  };
}

export interface FoundVerses {
  /** The closest matches first, and otherwise in the order of the Quran. */
  verses: Verse[];
  field: 'arabic' | 'translation';
  mark: Matcher['mark'];
}

function findIn(entries: Searchable[], field: FoundVerses['field'], matcher?: Matcher): FoundVerses | undefined {
  if (!matcher) return undefined;
  const ranks: Verse[][] = [[], [], [], []];
  const found = entries.filter(matcher.finds);
  for (const entry of found) ranks[found.length > 1 ? matcher.rank(entry) : 0]?.push(entry.verse);
  return found.length > 0 ? { verses: ranks.flat(), field, mark: matcher.mark } : undefined;
}

/** The words to look for in the translation. Only an added one has a `languageCode`, and it is searched as typed. */
function wordsOf(typed: string, entries: Searchable[]): string[] {
  const words = plainWords(typed.slice(0, LONGEST_SEARCH)).split(' ').filter(Boolean);
  return entries.some(({ verse }) => verse.languageCode !== undefined) ? words : words.map(inShippedEnglish);
}

/** The verses that have all the typed words, in any order. Undefined if there are none, or only one letter was typed. */
export function findVerses(entries: Searchable[], typed: string): FoundVerses | undefined {
  const words = wordsOf(typed, entries);
  if (words.join('').length < 2) return undefined;
  return (
    findIn(entries, 'arabic', arabicMatcher(typed.slice(0, LONGEST_SEARCH))) ??
    findIn(entries, 'translation', translationMatcher(words))
  );
}

/** For when `findVerses` has none: people quote from memory, or from another translation. Needs three words or more. */
export function findNearly(entries: Searchable[], typed: string): FoundVerses | undefined {
  const words = wordsOf(typed, entries);
  return words.length > 2 ? findIn(entries, 'translation', translationMatcher(words, true)) : undefined;
}
