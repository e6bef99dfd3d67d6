import { useEffect } from 'react';
import { create } from 'zustand';
import { type Searchable, searchable } from '@/domain/quran/search/find-verses';
import { SHIPPED, type Translation } from '@/domain/translations/translation';
import { useChosenTranslation } from '../translations/chosen';
import { filesOnPhoneIn, loadVerseFile } from '../translations/files';
import { useWholeQuran } from '../whole-quran';

/** Files to open together: few enough that a key never waits long behind them. */
const AT_ONCE = 8;

export interface Gathered {
  entries: Searchable[];
  /** Until then, a search has only the earlier verses. */
  isComplete: boolean;
}

// Kept while the app is open, so that Back from a verse finds its results at once.
const useGathered = create<Gathered>(() => ({ entries: [], isComplete: false }));
let ready = { id: '', files: new Map<number, Searchable[]>() };
let latestRun = 0;

/** Downloads nothing. Where the phone has the Arabic but not the translation, the Arabic is searched alone. */
async function gather(translation: Translation): Promise<void> {
  const run = ++latestRun;
  if (ready.id !== translation.id) {
    ready = { id: translation.id, files: new Map() };
    useGathered.setState({ entries: [], isComplete: false });
  }
  const { files } = ready;
  const [arabic, translated] = await Promise.all([filesOnPhoneIn(SHIPPED), filesOnPhoneIn(translation)]);
  async function open(file: number): Promise<Searchable[]> {
    const verses = await loadVerseFile(file, translated.has(file) ? translation : SHIPPED).catch(() => []);
    const isTranslated = translated.has(file) && verses[0] && !verses[0].insteadOf;
    const entries = verses.map((verse) => searchable(isTranslated ? verse : { ...verse, translation: '' }));
    if (isTranslated) files.set(file, entries);
    return entries;
  }
  const left = [...arabic].filter(Number.isInteger).sort((a, b) => a - b);
  const opened: Searchable[][] = [];
  for (let batch = 0; left.length > 0; batch++) {
    opened.push(...(await Promise.all(left.splice(0, AT_ONCE).map((file) => files.get(file) ?? open(file)))));
    if (run !== latestRun) return;
    // Only now and then on the way, since each of these repeats the search.
    if (left.length === 0 || (batch % 4 === 0 && !useGathered.getState().isComplete))
      useGathered.setState({ entries: opened.flat(), isComplete: left.length === 0 });
  }
}

/** The verses that are on the phone, in the member's translation. */
export function useSearchable(): Gathered {
  const translation = useChosenTranslation();
  const saving = useWholeQuran(({ progress }) => progress !== undefined);
  useEffect(() => {
    if (!saving) gather(translation).catch(() => useGathered.setState({ isComplete: true }));
  }, [translation, saving]);
  return useGathered();
}
