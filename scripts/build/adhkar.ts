import { PASSAGES } from '../../src/domain/adhkar/passages';
import { SHIPPED_TRANSLATOR } from '../../src/domain/quran/verses';
import { readQuran } from './quran';

/** The sign that ends a verse, around its number. The no-break space keeps it with the last word. */
const endOf = (verse: number): string => `\u00a0\u06dd${verse.toLocaleString('ar-u-nu-arab')}`;

/** The Quran's passages among the adhkar, with the packages' own words. */
export function adhkarPassages() {
  const quran = readQuran();
  return PASSAGES.map(({ surah, verses: [first, last], source, ...passage }) => {
    const verses = quran.filter(
      (verse) => verse.surah === surah && verse.numberInSurah >= first && verse.numberInSurah <= last,
    );
    return {
      ...passage,
      opening: first === 1 ? quran[0]?.arabic : undefined,
      arabic: verses.map(({ arabic, numberInSurah }) => arabic + endOf(numberInSurah)).join(' '),
      english: verses.map(({ translation }) => translation).join(' '),
      source: `Quran ${surah}:${first}${last > first ? `–${last}` : ''} · ${SHIPPED_TRANSLATOR} · ${source}`,
    };
  });
}
