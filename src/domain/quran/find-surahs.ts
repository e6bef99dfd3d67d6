import { plainCharacters } from '../core/characters';
import { fold, searchWords } from '../core/search';
import { verseNumber } from './verse-numbers';
import type { Surah } from './verses';

const THE_WORD_SURAH = /^(s(u|oo)ra(h|t|tul?)?|سوره)$/;
/** "Al-", and the forms that it takes before some letters, such as "Ar-" and "Ash-". */
const ARTICLE = /^A[a-z]h?-/;

/** Latin spellings differ: Yasin and Ya-Seen, Layl and Lail, Baqarah and Baqara. */
const loosely = (folded: string): string =>
  folded
    .replace(/[ey]/g, 'i')
    .replace(/[ow]/g, 'u')
    .replace(/dh/g, 'd')
    .replace(/([a-z])\1+/g, '$1')
    .replace(/h$/, '');

const bareName = ({ englishName }: Surah): string => loosely(fold(englishName.replace(ARTICLE, '')));

function isNamed(surah: Surah, word: string): boolean {
  const spellings = [loosely(fold(surah.englishName)), `al${bareName(surah)}`];
  return (
    fold(`${surah.name} ${surah.meaning}`).includes(word) ||
    spellings.some((spelling) => spelling.includes(loosely(word)))
  );
}

/** Surahs by name, meaning or number, an exact name first. "2:255" and "Baqara 255" also give a verse. */
export function findSurahs(surahs: Surah[], typed: string): (Surah & { verse?: number })[] {
  const numbers = plainCharacters(typed).match(/\d+/g)?.map(Number) ?? [];
  const words = searchWords(plainCharacters(typed).replace(/[\d:.]/g, ' ')).filter(
    (word) => !THE_WORD_SURAH.test(word),
  );
  const isExact = (surah: Surah): number => Number(bareName(surah) === loosely(words.at(-1) ?? ''));
  const named = surahs
    .filter((surah) => words.every((word) => isNamed(surah, word)))
    .sort((a, b) => isExact(b) - isExact(a));

  const [first, second] = numbers;
  if (first === undefined) return named;
  const numbered = named.filter(({ number }) => number === first);
  if (second === undefined && (words.length === 0 || numbered.length > 0)) return numbered;
  const verse = second ?? first;
  return (second === undefined ? named : numbered)
    .filter(({ number }) => verseNumber(number, verse))
    .map((surah) => ({ ...surah, verse }));
}
