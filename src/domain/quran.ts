import { type Day, dayOfYear } from './calendar';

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
}

export function verseOfTheDay(day: Day): number {
  return (dayOfYear(day) % VERSE_COUNT) + 1;
}

// Eight files of 46 hold every verse that the daily formula can reach, and only one more.
export const VERSES_PER_FILE = 46;
export const DAILY_FILES = 8;

export function verseFileIndex(verseNumber: number): number {
  return Math.floor((verseNumber - 1) / VERSES_PER_FILE);
}

export function verseFilePath(index: number): string {
  return `quran/v1/${index}.json`;
}

export function verseSource(
  { surahEnglishName, surah, numberInSurah }: Verse,
  translator = SHIPPED_TRANSLATOR,
): string {
  return `${surahEnglishName} ${surah}:${numberInSurah} · ${translator}`;
}
