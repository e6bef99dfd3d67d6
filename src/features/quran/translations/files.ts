import { callServer } from '@/data/remote/call-server';
import type { Verse } from '@/domain/quran/verses';
import {
  creditOf,
  TRANSLATION_CACHE,
  type Translation,
  type TranslationFile,
  translationFilePath,
} from '@/domain/translations/translation';
import { loadShippedFile, loadVerse } from '../shipped-verses';
import { filesOnPhone, keepFile, loadIndex } from '../verse-files';

const cacheOf = (id: string): Promise<Cache> | undefined => globalThis.caches?.open(TRANSLATION_CACHE + id);

/** Several pages of the reader can want one file at once. */
const underWay = new Map<string, Promise<TranslationFile>>();

/** `callServer` takes only a whole answer from our own server, so nothing else is ever kept. */
function download(id: string, file: number, patience: number): Promise<TranslationFile> {
  const path = translationFilePath(id, file);
  const content =
    underWay.get(path) ??
    callServer<TranslationFile>(path, { stop: AbortSignal.timeout(patience) }).finally(() => underWay.delete(path));
  underWay.set(path, content);
  return content;
}

async function store(id: string, file: number, content: TranslationFile): Promise<void> {
  await (await cacheOf(id))?.put(translationFilePath(id, file), Response.json(content));
}

async function loadText(id: string, file: number, patience = 30_000): Promise<TranslationFile> {
  const kept = await (await cacheOf(id))?.match(translationFilePath(id, file));
  if (kept) return kept.json();
  const content = await download(id, file, patience);
  // A full phone can still read it.
  await store(id, file, content).catch(() => undefined);
  return content;
}

/**
 * The verses of one file (see `verseFileIndex`), in this translation. It rejects if the Arabic cannot be had. If only
 * the translation cannot, the verses are in the shipped English and have `insteadOf`: ask again when the network returns.
 */
export async function loadVerseFile(file: number, translation: Translation, patience?: number): Promise<Verse[]> {
  const { id, language, languageCode, rightToLeft } = translation;
  if (!id) return loadShippedFile(file, patience);
  const [verses, text] = await Promise.all([
    loadShippedFile(file, patience),
    loadText(id, file, patience).catch(() => undefined),
  ]);
  if (!text) return verses.map((verse) => ({ ...verse, insteadOf: language }));
  return verses.map((verse, index) => ({
    ...verse,
    translation: text.texts[index] ?? '',
    footnotes: text.footnotes[index] ?? '',
    translator: creditOf(translation),
    direction: rightToLeft ? 'rtl' : 'ltr',
    languageCode,
  }));
}

export const loadVerseIn = (translation: Translation, number: number, patience?: number): Promise<Verse> =>
  loadVerse(number, patience, (file) => loadVerseFile(file, translation, patience));

async function textsOnPhone(id: string): Promise<number[]> {
  return ((await (await cacheOf(id))?.keys()) ?? []).map(({ url }) => Number(url.split('/').pop()));
}

/** The files that open in this translation with no network. */
export async function filesOnPhoneIn({ id }: Translation): Promise<Set<number>> {
  const shipped = await filesOnPhone();
  return id ? new Set((await textsOnPhone(id)).filter((file) => shipped.has(file))) : shipped;
}

export interface MissingFile {
  file: number;
  bytes: number;
  /** Downloads and stores it. */
  keep(): Promise<void>;
}

/** What the phone lacks of the Arabic and of this translation, in the Quran's order. */
export async function missingFiles({ id, bytes: sizes }: Translation): Promise<MissingFile[]> {
  const [index, shipped, texts] = await Promise.all([loadIndex(), filesOnPhone(), id ? textsOnPhone(id) : undefined]);
  return index.bytes.flatMap((bytes, file) => [
    ...(shipped.has(file) ? [] : [{ file, bytes, keep: () => keepFile(file) }]),
    ...(!texts || texts.includes(file)
      ? []
      : [{ file, bytes: sizes[file] ?? 0, keep: async () => store(id, file, await download(id, file, 60_000)) }]),
  ]);
}
