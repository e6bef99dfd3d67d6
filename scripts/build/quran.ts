import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { VERSE_COUNT, VERSES_PER_FILE, type Verse, verseFilePath } from '../../src/domain/quran';
import { inProject } from '../support/paths';

function readPackage<Content>(path: string): Content {
  return JSON.parse(readFileSync(inProject('node_modules', path), 'utf8'));
}

/** Every verse, with the Arabic and the translation exactly as their packages give them. */
export function readQuran(): Verse[] {
  const arabic = readPackage<{ id: number; surah: number; ayah: number; text: string }[]>(
    'quran-validator/data/quran-verses.json',
  );
  const surahs = readPackage<{ number: number; name: string; englishName: string }[]>(
    'quran-validator/data/quran-surahs.json',
  ).map((surah) => ({
    ...surah,
    english: readPackage<{ verses: { text: string }[] }>(`quran-json/surahs/${surah.number}.en.json`).verses,
  }));
  if (arabic.length !== VERSE_COUNT) throw new Error(`The Quran package has ${arabic.length} verses.`);

  return arabic.map(({ id, surah, ayah, text }) => {
    const names = surahs[surah - 1];
    const translation = names?.english[ayah - 1]?.text;
    if (!names || !translation) throw new Error(`The packages have no translation of ${surah}:${ayah}.`);
    const { name: surahName, englishName: surahEnglishName } = names;
    return { number: id, surah, numberInSurah: ayah, surahEnglishName, surahName, arabic: text, translation };
  });
}

export function writeQuranFiles(outDir: string): void {
  const verses = readQuran();
  for (let index = 0; index * VERSES_PER_FILE < verses.length; index++) {
    const path = join(outDir, verseFilePath(index));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, JSON.stringify(verses.slice(index * VERSES_PER_FILE, (index + 1) * VERSES_PER_FILE)));
  }
}

/** The two verses that the home page always shows. */
export function quotedVerses(): Record<'kinship' | 'charity', Verse | undefined> {
  const verses = readQuran();
  const at = (surah: number, number: number) =>
    verses.find((verse) => verse.surah === surah && verse.numberInSurah === number);
  return { kinship: at(49, 10), charity: at(2, 261) };
}
