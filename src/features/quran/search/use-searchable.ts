import { useEffect, useState } from 'react';
import { type Searchable, searchable } from '@/domain/quran/search/find-verses';
import { SHIPPED, type Translation } from '@/domain/translations/translation';
import { useChosenTranslation } from '../translations/chosen';
import { filesOnPhoneIn, loadVerseFile } from '../translations/files';
import { useWholeQuran } from '../whole-quran';

/** Files to open together: few enough that a key never waits long behind them. */
const AT_ONCE = 8;

interface Gathered {
  /** The translation's. */
  id: string;
  /** The files that are ready in that translation. */
  files: Map<number, Searchable[]>;
  entries?: Searchable[];
}

/** Kept while the app is open, so that Back from a verse finds its results at once. */
let kept: Gathered | undefined;

/** Downloads nothing. Where the phone has the Arabic but not the translation, the Arabic is searched alone. */
async function gather(translation: Translation): Promise<Gathered> {
  if (kept?.id !== translation.id) kept = { id: translation.id, files: new Map() };
  const own = kept;
  const [arabic, translated] = await Promise.all([filesOnPhoneIn(SHIPPED), filesOnPhoneIn(translation)]);
  async function open(file: number): Promise<Searchable[]> {
    const ready = own.files.get(file);
    if (ready) return ready;
    const verses = await loadVerseFile(file, translated.has(file) ? translation : SHIPPED).catch(() => []);
    if (!translated.has(file) || verses[0]?.insteadOf)
      return verses.map((verse) => searchable({ ...verse, translation: '' }));
    const entries = verses.map(searchable);
    if (entries.length > 0) own.files.set(file, entries);
    return entries;
  }
  const files = [...arabic].filter(Number.isInteger).sort((a, b) => a - b);
  const opened: Searchable[][] = [];
  while (files.length > 0) opened.push(...(await Promise.all(files.splice(0, AT_ONCE).map(open))));
  own.entries = opened.flat();
  return { ...own };
}

/** The verses that are on the phone, in the member's translation. Undefined while they are being opened. */
export function useSearchable(): Searchable[] | undefined {
  const translation = useChosenTranslation();
  const saving = useWholeQuran(({ progress }) => progress !== undefined);
  const [gathered, setGathered] = useState(kept);
  useEffect(() => {
    if (saving) return;
    let wanted = true;
    gather(translation).then(
      (all) => wanted && setGathered(all),
      () => wanted && setGathered({ id: translation.id, files: new Map(), entries: [] }),
    );
    return () => {
      wanted = false;
    };
  }, [translation, saving]);
  return gathered?.id === translation.id ? gathered.entries : undefined;
}
