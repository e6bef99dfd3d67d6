import { fold } from '../../core/search';

/** "Al" and its forms: as a word of its own, or joined on as in Alfatiha and Annisa. */
const ARTICLE = /^([aeu][ldnrstz]|a[dst]h|aal|ali|the|of|[ei])$/;
const JOINED_ARTICLE = /^(al|ال|a(sh|[dt]h?|[nrsz])(?=\2))/;

/** Latin spellings differ: Yasin and Ya-Seen, Baqara and Bakara, Taha and the East African Twaha. */
const respell = (letters: string): string =>
  letters
    .replace(/q/g, 'k')
    .replace(/([dst]h?)w(?=[aeiou])/g, '$1')
    .replace(/dh|z/g, 'd')
    .replace(/th/g, 't')
    .replace(/[ey]/g, 'i')
    .replace(/[ow]/g, 'u')
    .replace(/(.h?)\1+/g, '$1')
    .replace(/(?<=[aiu])h$/, '');

export interface Sound {
  letters: string;
  consonants: string;
  firstVowel: string | undefined;
}

/** The ways in which a name can be read. */
export function soundsOf(name: string): Sound[] {
  const words = fold(name.replace(/[-\u2010-\u2015]/g, ' ')).split(/[^\p{L}\d]+/u);
  const bare = words
    .filter((word, index) => index === words.length - 1 || !ARTICLE.test(word))
    .map((word) => word.replace(/^(ayat|aman)[aui]?[lnrd]$/, '$1'))
    .join('');
  const readings = [
    words.join(''),
    bare,
    bare.replace(JOINED_ARTICLE, ''),
    // As in South Asia: Kausar, Rehman, Toba.
    bare
      .replace(/th/g, 's')
      .replace(/(?<!e)e(?!e)/, 'a')
      .replace(/(?<!o)o(?![ou])/, 'au'),
    // Swahili and Luganda end a word with a vowel: Yasini, Maryamu.
    bare.replace(/(?<=...)[iu]$/, ''),
  ];
  // And as it stands, since Fat-ha has no th.
  return [...new Set([...readings.map(respell), bare])].filter(Boolean).map((letters) => ({
    letters,
    consonants: letters.replace(/(?!^)[aiu]/g, '').replace(/(.)\1/g, '$1'),
    firstVowel: /[aiu]/.exec(letters)?.[0],
  }));
}

/** Whether one letter was added, dropped or changed, or two were swapped. */
function isOneSlipFrom(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [x, y] = [a.slice(same), b.slice(same)];
  return x.slice(1) === y || x === y.slice(1) || x.slice(1) === y.slice(1) || x === `${y[1]}${y[0]}${y.slice(2)}`;
}

const [SAME, SAME_SOUND] = [0, 1];
export const [BEGUN, GUESSED, UNLIKE] = [2, 3, 4];

function compare(typed: Sound, name: Sound): number {
  if (typed.letters === name.letters) return SAME;
  const isLong = typed.letters.length > 3;
  const hasConsonants = isLong && typed.consonants === name.consonants;
  // Short vowels come and go, as in Kahaf and Baqra, but the first one seldom changes.
  if (hasConsonants && typed.firstVowel === name.firstVowel) return SAME_SOUND;
  if (name.letters.startsWith(typed.letters)) return BEGUN;
  return hasConsonants || (isLong && isOneSlipFrom(typed.letters, name.letters)) ? GUESSED : UNLIKE;
}

/** How close the closest two readings come. */
export function likeness(typed: Sound[], names: Sound[]): number {
  let best = UNLIKE;
  for (const one of typed) for (const name of names) best = Math.min(best, compare(one, name));
  return best;
}
