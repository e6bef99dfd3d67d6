import { plainCharacters } from './characters';
import { tidyPhone } from './phone';

/** With the marks that stand for hamza and ayn in Latin letters. */
const APOSTROPHES = /['`\u00b4\u02b9-\u02bf\u2018\u2019\u2032]/g;
const HYPHENS = /[-\u2010-\u2015]/g;
/** Latin accents, and Arabic vowel signs and hamzas, once `normalize` has parted them from their letters. */
const MARKS = /[\u0300-\u036f\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06ed]|[\u0621\u0640]/g;
/** Letters that `normalize` leaves alone, and what people type for them. */
const TYPED_AS: Record<string, string> = {
  ŋ: 'ng',
  ı: 'i',
  ø: 'o',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ς: 'σ',
  '“': '"',
  '”': '"',
  '\u0671': '\u0627', // Alif with wasla, as alif
  '\u0629': '\u0647', // Ta marbuta, as ha
  '\u0649': '\u064a', // Alif maqsura, as ya
  '\u06cc': '\u064a', // Persian ya
  '\u06a9': '\u0643', // Persian kaf
};
const OTHER_LETTERS = new RegExp(`[${Object.keys(TYPED_AS).join('')}]`, 'g');

/**
 * Text as every search compares it: without case, accents, apostrophes, hyphens or Arabic marks. The server stores
 * this form, so a change here needs a migration that marks the stored rows as not folded.
 */
export function fold(text: string): string {
  return plainCharacters(text)
    .replace(APOSTROPHES, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(MARKS, '')
    .replace(HYPHENS, '')
    .replace(OTHER_LETTERS, (letter) => TYPED_AS[letter] ?? letter);
}

/** The words to search for, folded. A record matches when it contains all of them, in any order. */
export function searchWords(typed: string): string[] {
  return fold(typed.slice(0, 300).replace(HYPHENS, ' '))
    .split(/[\s,#()\u060c]+/)
    .filter(Boolean)
    .slice(0, 6)
    .map((word) => Array.from(word).slice(0, 60).join(''));
}

/** The test of a record's fields, for a list that is searched on the phone. */
export function matcher(typed = ''): (...fields: string[]) => boolean {
  const words = searchWords(typed);
  return (...fields) => {
    const text = words.length > 0 ? fold(fields.join('\n')) : '';
    return words.every((word) => text.includes(word));
  };
}

/** Rewrites a search for a phone or order number, or for the start of one, to the form in which those are stored. */
export function asStoredNumbers(typed: string): string {
  const text = plainCharacters(typed)
    .replace(/^\s*(order\s*(no\.?|number)?)?[\s#]*(?=\d)/i, '')
    .replace(/\+256\s*(\(0\)|0)?\s*/, '0');
  const digits = tidyPhone(text);
  if (!/^\d+$/.test(digits)) return text;
  // Six digits could as well be an order's number.
  return digits.length > 6 ? digits.replace(/^256(?=7)/, '0') : digits;
}
