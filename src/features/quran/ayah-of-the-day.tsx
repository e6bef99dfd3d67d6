import { BookOpen } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { MEMBER_PREFIX, savedState } from '@/data/store/saved';
import { useSettings } from '@/data/store/site';
import type { Day } from '@/domain/core/calendar';
import { type Verse, verseSource } from '@/domain/quran/verses';
import { useToday } from '@/features/core/clock';
import { useLoaded } from '@/features/core/use-loaded';
import { Empty, Loading } from '@/ui/feedback/states';
import { toast } from '@/ui/feedback/toast';
import { Section } from '@/ui/layout/section';
import { Arabic, Quote } from '@/ui/media/quote';
import { loadDailyVerse } from './choose-verse';
import { VerseActions } from './verse-actions';

const FAILED = 'Failed to load Ayah of the Day.';

/** The code for an added translation loads only for a member who has chosen one. */
async function loadAyah(day: Day, list: string): Promise<{ verse: Verse; quote?: ReactNode }> {
  if (!savedState(`${MEMBER_PREFIX}translation`)?.id) return { verse: await loadDailyVerse(day, list) };
  return (await import('./translations/translated-ayah')).loadTranslatedAyah(day, list);
}

export function AyahOfTheDay() {
  const today = useToday();
  const { dailyVerses } = useSettings();
  const { value, failed } = useLoaded(`${today} ${dailyVerses}`, () => loadAyah(today, dailyVerses));
  const verse = value?.verse;
  useEffect(() => {
    if (failed) toast.error(FAILED);
  }, [failed]);

  const surah = verse && <Arabic text={verse.surahName} className="text-xl text-gilt" />;
  return (
    // A verse can be one line or thirty. Until it is here, what follows waits below the fold and cannot be seen to jump.
    <Section title="Ayah of the Day" action={surah} className={verse || failed ? undefined : 'min-h-dvh'}>
      {verse && (
        <div className="card p-5 sm:p-10">
          {value.quote ?? (
            <Quote
              large
              arabic={verse.arabic}
              english={verse.translation}
              source={verseSource(verse)}
              className="mx-auto max-w-4xl lg:text-center"
            />
          )}
          <VerseActions verse={verse} label="Read in context" className="mt-2 lg:justify-center" />
        </div>
      )}
      {failed && (
        <Empty icon={BookOpen} title={FAILED}>
          It will appear when you are back online.
        </Empty>
      )}
      {!verse && !failed && <Loading />}
    </Section>
  );
}
