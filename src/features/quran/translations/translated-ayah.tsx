import type { ReactNode } from 'react';
import type { Day } from '@/domain/core/calendar';
import { type Verse, verseSource } from '@/domain/quran/verses';
import { Arabic } from '@/ui/media/quote';
import { chooseDailyVerse, SHORT_WAIT } from '../choose-verse';
import { useChosenTranslation } from './chosen';
import { loadVerseIn } from './files';
import { VerseTranslation } from './verse-translation';

/** The day's ayah in the member's translation, and what the home page shows of it. */
export async function loadTranslatedAyah(day: Day, list: string): Promise<{ verse: Verse; quote: ReactNode }> {
  const translation = useChosenTranslation.getState();
  const verse = await chooseDailyVerse(day, list, (number) => loadVerseIn(translation, number, SHORT_WAIT));
  const quote = (
    <figure className="mx-auto max-w-4xl lg:text-center">
      <blockquote>
        <Arabic text={verse.arabic} className="text-[1.625rem] sm:text-3xl" />
        <VerseTranslation verse={verse} className="mt-3 sm:text-lg" />
      </blockquote>
      <figcaption className="mt-2 text-sm text-muted">{verseSource(verse)}</figcaption>
    </figure>
  );
  return { verse, quote };
}
