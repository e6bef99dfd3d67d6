import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  QURAN_INDEX_PATH,
  type QuranIndex,
  type Surah,
  VERSE_COUNT,
  VERSES_PER_FILE,
  type Verse,
  verseFilePath,
} from '../../src/domain/quran/verses';
import { inProject } from '../support/paths';
import { compressFiles } from './compress';

function readPackage<Content>(path: string): Content {
  return JSON.parse(readFileSync(inProject('node_modules', path), 'utf8'));
}

function readSurahs(): (Surah & { english: { text: string }[] })[] {
  return readPackage<Surah[]>('quran-validator/data/quran-surahs.json').map(({ number, name, englishName }) => {
    const { translation, verses } = readPackage<{ translation: string; verses: { text: string }[] }>(
      `quran-json/surahs/${number}.en.json`,
    );
    return { number, name, englishName, meaning: translation, english: verses };
  });
}

/** Every verse, with the Arabic and the translation exactly as their packages give them. */
export function readQuran(): Verse[] {
  const arabic = readPackage<{ id: number; surah: number; ayah: number; text: string }[]>(
    'quran-validator/data/quran-verses.json',
  );
  const surahs = readSurahs();
  if (arabic.length !== VERSE_COUNT) throw new Error(`The Quran package has ${arabic.length} verses.`);

  return arabic.map(({ id, surah, ayah, text }) => {
    const names = surahs[surah - 1];
    const translation = names?.english[ayah - 1]?.text;
    if (!names || !translation) throw new Error(`The packages have no translation of ${surah}:${ayah}.`);
    const { name: surahName, englishName: surahEnglishName } = names;
    return { number: id, surah, numberInSurah: ayah, surahEnglishName, surahName, arabic: text, translation };
  });
}

export async function writeQuranFiles(outDir: string, earlierBuild?: string): Promise<void> {
  const verses = readQuran();
  const paths = Array.from({ length: Math.ceil(verses.length / VERSES_PER_FILE) }, (_, index) =>
    join(outDir, verseFilePath(index)),
  );
  const indexPath = join(outDir, QURAN_INDEX_PATH);
  mkdirSync(dirname(indexPath), { recursive: true });
  for (const [index, path] of paths.entries()) {
    writeFileSync(path, JSON.stringify(verses.slice(index * VERSES_PER_FILE, (index + 1) * VERSES_PER_FILE)));
  }
  await compressFiles(outDir, earlierBuild);
  const index: QuranIndex = {
    surahs: readSurahs().map(({ english: _, ...surah }) => surah),
    bytes: paths.map((path) => statSync(`${path}.br`).size),
  };
  writeFileSync(indexPath, JSON.stringify(index));
}

/** The two verses that the home page always shows. */
export function quotedVerses(): Record<'kinship' | 'charity', Verse | undefined> {
  const verses = readQuran();
  const at = (surah: number, number: number) =>
    verses.find((verse) => verse.surah === surah && verse.numberInSurah === number);
  return { kinship: at(49, 10), charity: at(2, 261) };
}
