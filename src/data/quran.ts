import { useEffect, useState } from 'react';
import { type Verse, verseFileIndex, verseFilePath } from '@/domain/quran';
import { useOnline } from './status';

const loaded = new Map<number, Verse>();

async function loadVerse(number: number): Promise<void> {
  const response = await fetch(`/${verseFilePath(verseFileIndex(number))}`, { signal: AbortSignal.timeout(30_000) });
  for (const verse of (await response.json()) as Verse[]) loaded.set(verse.number, verse);
}

/** A verse from the files that ship with the app. One that could not be had is tried again when the network returns. */
export function useVerse(number: number): { verse: Verse | undefined; failed: boolean } {
  const [outcome, setOutcome] = useState<{ number: number; failed: boolean }>();
  const online = useOnline();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a change of `online` is the cue to try again
  useEffect(() => {
    if (loaded.has(number)) return;
    loadVerse(number).then(
      () => setOutcome({ number, failed: false }),
      () => setOutcome({ number, failed: true }),
    );
  }, [number, online]);
  const verse = loaded.get(number);
  return { verse, failed: !verse && outcome?.number === number && outcome.failed };
}
