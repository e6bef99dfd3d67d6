// Made-up translations, in the shapes of the files that QuranEnc and Tanzil give.
import Papa from 'papaparse';
import { SURAH_LENGTHS } from '@/domain/quran/verse-numbers';
import { VERSES_PER_FILE } from '@/domain/quran/verses';

/** All 6,236, with what a careless reader would change: quotes, commas, markup, spaces, a number, a line break. */
export const madeUpVerses = (word = 'Olunyiriri') =>
  SURAH_LENGTHS.flatMap((length, index) =>
    Array.from({ length }, (_, place) => {
      const [surah, verse] = [index + 1, place + 1];
      return {
        surah,
        verse,
        text: [`"${word}" ${surah}:${verse}, ŋŋ | <b>ā</b>`, `(${verse}) ${word}\u00a0 ${surah}:${verse}; &amp; `][
          place % 2
        ],
        footnotes: verse % 5 === 1 ? `[1]- On ${surah}:${verse}, "first".\n[2]- <i>Second</i>.` : '',
      };
    }),
  );

type MadeUp = ReturnType<typeof madeUpVerses>;

export const QURANENC_HEADER = `Translation Info:
# Language: Luganda
# Source: https://quranenc.com
# Last update: 2021-03-09 (v1.0.2-csv.1)`;

export const TANZIL_FOOTER = `#=====
#  Translator: A Translator
#  Language: Swahili
#  Last Update: May 4, 2012
#=====`;

export const quranEncRows = (verses: MadeUp) => [
  [QURANENC_HEADER, '', '', '', ''],
  ['id', 'sura', 'aya', 'translation', 'footnotes'],
  ...verses.map(({ surah, verse, text, footnotes }, index) => [index + 1, surah, verse, text, footnotes]),
];

export const csvOf = (rows: unknown[][], options = {}) => `${Papa.unparse(rows, { newline: '\n', ...options })}\n`;

export const tanzilOf = (verses: MadeUp, { numbered = false } = {}) =>
  `${verses.map(({ surah, verse, text }) => (numbered ? `${surah}|${verse}|${text}` : text)).join('\n')}\n\n\n${TANZIL_FOOTER}\n`;

export const filesOf = (verses: MadeUp) =>
  Array.from({ length: Math.ceil(verses.length / VERSES_PER_FILE) }, (_, file) => {
    const part = verses.slice(file * VERSES_PER_FILE, (file + 1) * VERSES_PER_FILE);
    return { texts: part.map(({ text }) => text), footnotes: part.map(({ footnotes }) => footnotes) };
  });
