import { BookOpen } from 'lucide-react';
import { useEffect } from 'react';
import { useToday } from '@/data/device/clock';
import { useVerse } from '@/data/quran';
import { verseOfTheDay, verseSource } from '@/domain/quran';
import { Quote } from '@/ui/quote';
import { Section } from '@/ui/section';
import { Empty, Loading } from '@/ui/states';
import { toast } from '@/ui/toast';

const FAILED = 'Failed to load Ayah of the Day.';

export function AyahOfTheDay() {
  const { verse, failed } = useVerse(verseOfTheDay(useToday()));
  useEffect(() => {
    if (failed) toast.error(FAILED);
  }, [failed]);

  const surah = verse && (
    <span lang="ar" dir="rtl" className="font-arabic text-xl/loose text-gilt">
      {verse.surahName}
    </span>
  );
  return (
    // A verse can be one line or thirty. Until it is here, what follows waits below the fold and cannot be seen to jump.
    <Section title="Ayah of the Day" action={surah} className={verse || failed ? undefined : 'min-h-dvh'}>
      {verse && (
        <div className="card p-5 sm:p-10">
          <Quote
            large
            arabic={verse.arabic}
            english={verse.translation}
            source={verseSource(verse)}
            className="mx-auto max-w-4xl lg:text-center"
          />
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
