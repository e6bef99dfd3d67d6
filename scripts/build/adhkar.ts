import { PASSAGES } from '../../src/domain/adhkar/passages';
import { endSign } from '../../src/domain/quran/signs';
import { SHIPPED_TRANSLATOR } from '../../src/domain/quran/verses';
import { readQuran } from './quran';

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
      // The no-break space keeps a verse's number with its last word.
      arabic: verses.map(({ arabic, numberInSurah }) => `${arabic}\u00a0${endSign(numberInSurah)}`).join(' '),
      english: verses.map(({ translation }) => translation).join(' '),
      source: `Quran ${surah}:${first}${last > first ? `–${last}` : ''} · ${SHIPPED_TRANSLATOR} · ${source}`,
    };
  });
}
