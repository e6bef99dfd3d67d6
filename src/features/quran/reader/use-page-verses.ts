import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { useOnline } from '@/data/sync/status';
import type { VerseRange } from '@/domain/quran/verse-numbers';
import { type Verse, verseFileIndex } from '@/domain/quran/verses';
import type { Translation } from '@/domain/translations/translation';
import { loadVerse } from '../shipped-verses';
import { useChosenTranslation } from '../translations/chosen';
import { loadVerseFile } from '../translations/files';
import { withoutMoving } from './scroll';

const PATIENCE = 8000;

/** Counts the presses of "Try again". One serves every missing page, since a file holds several. */
const useTries = create(() => 0);
export const tryAgain = (): void => useTries.setState((tries) => tries + 1);

/** A page can span two files. If only one can be had, its verses are given. */
async function load({ first, last }: VerseRange, translation: Translation) {
  const files = [...new Set([first, last].map(verseFileIndex))];
  const loaded = await Promise.all(files.map((file) => loadVerseFile(file, translation, PATIENCE).catch(() => [])));
  const verses = loaded.flat().filter(({ number }: Verse) => number >= first && number <= last);
  const opening = verses.some(({ numberInSurah }) => numberInSurah === 1)
    ? await loadVerse(1, PATIENCE).catch(() => undefined)
    : undefined;
  const isWhole = verses.length > last - first && !verses.some(({ insteadOf }) => insteadOf);
  return { verses, bismillah: opening?.arabic ?? '', isWhole, translation };
}

/** Loads once `wanted`, and again for another translation or another try, or when the network returns. The old text stays meanwhile. */
export function usePageVerses({ first, last }: VerseRange, wanted: boolean) {
  const [page, setPage] = useState<Awaited<ReturnType<typeof load>> & { tries: number }>();
  const [translation, online, tries] = [useChosenTranslation(), useOnline(), useTries()];
  const isTrying = page?.tries !== tries;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a result must not cause another try
  useEffect(() => {
    if (!wanted || (page?.translation.id === translation.id && (page.isWhole || !(online || isTrying)))) return;
    let current = true;
    void load({ first, last }, translation).then(
      (loaded) => current && withoutMoving(() => setPage({ ...loaded, tries })),
    );
    return () => {
      current = false;
    };
  }, [first, last, wanted, translation, online, tries]);
  return { loaded: page, isTrying };
}
