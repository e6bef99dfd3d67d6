import { useRecords } from '@/data/store/use-records';
import { captionOf, corrected } from '@/domain/adhkar/review';
import type { Hadith } from '@/domain/quran/hadith';
import { Quote } from '@/ui/media/quote';

export function HomeHadith({ hadith, className }: { hadith: Hadith; className?: string }) {
  const correction = useRecords('homeTexts').value?.items.find(({ id }) => id === hadith.id);
  const text = corrected(hadith, correction);
  return <Quote arabic={text.arabic} english={text.english} source={captionOf(text)} className={className} />;
}
