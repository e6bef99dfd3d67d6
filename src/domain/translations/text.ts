// The rules for a translation's text. The officer's phone applies them to the file, and the server to each part.
import { formatNumber } from '../core/checks';
import { verseReference } from '../quran/verse-numbers';
import { VERSE_COUNT, VERSES_PER_FILE } from '../quran/verses';
import type { TranslationFile } from './translation';

export const FILE_COUNT = Math.ceil(VERSE_COUNT / VERSES_PER_FILE);

export const MOST = {
  translations: 20,
  /** Bytes of the file that an officer picks, and so characters of the text. */
  whole: 10 * 1024 * 1024,
  /** Characters, with the footnotes. */
  verse: 20_000,
  file: 150_000,
  header: 5000,
};

// biome-ignore lint/suspicious/noControlCharactersInRegex: they show that a file is damaged
const UNREADABLE = /[\u0000-\u0008\u000e-\u001f\ufffd]/;
/** Anything but spaces, digits and ASCII's punctuation. The server's regular expressions have no `\p{L}`. */
const A_LETTER = /[^\s!-@[-`{-~]/;

/** Undefined if the verse is sound. */
export function verseProblem(number: number, text: string, footnotes: string): string | undefined {
  const verse = (fault: string): string => `Verse ${verseReference(number)} ${fault}`;
  if (!text.trim()) return verse('is missing.');
  if (text.length + footnotes.length > MOST.verse)
    return verse(`is too long; with its footnotes, the limit is ${formatNumber(MOST.verse)} characters.`);
  if (UNREADABLE.test(text) || UNREADABLE.test(footnotes))
    return verse('is damaged: it has a character that cannot be read.');
  return A_LETTER.test(text) ? undefined : verse(`is damaged: it has no words, only “${text.trim().slice(0, 20)}”.`);
}

export const charactersIn = ({ texts, footnotes }: TranslationFile): number =>
  [...texts, ...footnotes].reduce((sum, { length }) => sum + length, 0);

/** The first thing that is wrong with one file of a translation. */
export function fileProblem(file: number, content: TranslationFile): string | undefined {
  const first = file * VERSES_PER_FILE + 1;
  const count = Math.min(VERSES_PER_FILE, VERSE_COUNT - first + 1);
  const verses = `Verses ${verseReference(first)} to ${verseReference(first + count - 1)}`;
  for (let index = 0; index < count; index++) {
    const problem = verseProblem(first + index, content.texts[index] ?? '', content.footnotes[index] ?? '');
    if (problem) return problem;
  }
  if (content.texts.length !== count || content.footnotes.length !== count)
    return `${verses} need ${count} texts and ${count} footnotes, which may be empty.`;
  if (charactersIn(content) > MOST.file)
    return `${verses} are too long; together, the limit is ${formatNumber(MOST.file)} characters.`;
  return undefined;
}
