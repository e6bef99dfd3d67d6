import { callServer } from '@/data/remote/call-server';
import { persisted } from '@/data/store/persisted';
import { useSite } from '@/data/store/site';
import { useConnection } from '@/data/sync/status';
import { readFields } from '@/domain/core/fields';
import type { Verse } from '@/domain/quran/verses';
import { loadVerse } from './shipped-verses';

const MOST_KEPT = 100;
/** How long a verse is held back for a translation that the phone does not have yet. */
const WORTH_WAITING = 700;

type Kept = [verse: number, text: string];
const useAsad = persisted('jamaa.asad', (saved) => readFields({ verses: [] as Kept[] }, saved));

/** Muhammad Asad's, which we may not ship: our server fetches it, and the phone keeps what it has been shown. */
export async function loadAsad(number: number): Promise<string | undefined> {
  if (useSite.getState().settings.shippedTranslationOnly) return undefined;
  const kept = useAsad.getState().verses.find(([verse]) => verse === number);
  if (kept || !useConnection.getState().online) return kept?.[1];
  const { verse, text } = await callServer<{ verse: number; text: unknown }>(`/api/jamaa/translation/${number}`, {
    background: true,
  }).catch(() => ({ verse: 0, text: null }));
  if (verse !== number || typeof text !== 'string') return undefined;
  useAsad.setState(({ verses }) => ({ verses: [...verses.slice(1 - MOST_KEPT), [number, text]] }));
  return text;
}

/** The translation is settled here, once. One that comes later is for next time, so the text never changes under a reader. */
export async function loadVerseToRead(number: number, patience?: number, wait = WORTH_WAITING): Promise<Verse> {
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, wait));
  const [verse, asad] = await Promise.all([loadVerse(number, patience), Promise.race([loadAsad(number), tooLate])]);
  return asad ? { ...verse, translation: asad, translator: 'Muhammad Asad' } : verse;
}
