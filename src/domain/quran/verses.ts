export const VERSE_COUNT = 6236;
export const SHIPPED_TRANSLATOR = 'Saheeh International';

export interface Verse {
  /** Counted through the whole Quran, from 1. */
  number: number;
  surah: number;
  numberInSurah: number;
  surahEnglishName: string;
  surahName: string;
  arabic: string;
  translation: string;
  /** Given when it is not the shipped one. */
  translator?: string;
  /** These three come with a translation that an admin added. */
  footnotes?: string;
  direction?: 'ltr' | 'rtl';
  languageCode?: string;
  /** Names the language that was wanted, when its file is not on the phone and the shipped English stands in. */
  insteadOf?: string;
}

export interface Surah {
  number: number;
  name: string;
  englishName: string;
  meaning: string;
}

export interface QuranIndex {
  surahs: Surah[];
  /** What each file costs to download. */
  bytes: number[];
}

export const QURAN_INDEX_PATH = 'quran/v1/index.json';
export const RECITATION_HOST = 'https://cdn.islamic.network';

// Eight files of 46 hold every verse that the daily formula can reach, and only one more.
export const VERSES_PER_FILE = 46;
export const DAILY_FILES = 8;

export function verseFileIndex(verseNumber: number): number {
  return Math.floor((verseNumber - 1) / VERSES_PER_FILE);
}

export function verseFilePath(index: number): string {
  return `quran/v1/${index}.json`;
}

export function verseSource({
  surahEnglishName,
  surah,
  numberInSurah,
  translator = SHIPPED_TRANSLATOR,
}: Verse): string {
  return `${surahEnglishName} ${surah}:${numberInSurah} · ${translator}`;
}
