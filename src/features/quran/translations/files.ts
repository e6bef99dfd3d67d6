import type { Verse } from '@/domain/quran/verses';
import type { Translation } from '@/domain/translations/translation';
import { filesOnPhone, loadShippedFile } from '../verse-files';

/**
 * The verses of one file (see `verseFileIndex`), in this translation. It rejects if the Arabic cannot be had. If only
 * the translation cannot, the verses are in the shipped English and have `insteadOf`: ask again when the network returns.
 */
export function loadVerseFile(file: number, _translation: Translation, patience?: number): Promise<Verse[]> {
  return loadShippedFile(file, patience);
}

/** The files that open in this translation with no network. */
export function filesOnPhoneIn(_translation: Translation): Promise<Set<number>> {
  return filesOnPhone();
}
