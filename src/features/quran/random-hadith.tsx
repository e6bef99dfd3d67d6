import { Share2 } from 'lucide-react';
import { useState } from 'react';
import { useRecords } from '@/data/store/use-records';
import { captionOf } from '@/domain/adhkar/review';
import { type ShownText, textsIn } from '@/domain/adhkar/texts';
import { Button } from '@/ui/controls/button';
import { share } from '@/ui/device/share';
import { Section } from '@/ui/layout/section';
import { Quote } from '@/ui/media/quote';
import { pickOne } from './random-verse';

/** Draws one of the hadith, with the imam's corrections and additions, and a different one for each `round`. */
export function useRandomHadith(round: number): ShownText | undefined {
  const { value, pending } = useRecords('texts');
  const onHome = useRecords('homeTexts').value?.items ?? [];
  const [drawn, setDrawn] = useState({ round: -1, id: '' });
  if (!value && pending === 'loading') return undefined;
  const all = textsIn('hadith', [...onHome, ...(value?.items ?? [])]);
  const hadith = all.find(({ id }) => id === drawn.id);
  if (!hadith || drawn.round !== round) setDrawn({ round, id: pickOne(all.filter((other) => other !== hadith)).id });
  return hadith;
}

export function HadithSection({ hadith }: { hadith: ShownText }) {
  const { arabic, english } = hadith;
  const source = captionOf(hadith);
  const shareHadith = (
    <Button
      look="quiet"
      icon={Share2}
      className="-mr-3 text-sm"
      aria-label="Share the hadith"
      onClick={() => share(`${arabic}\n\n${english}\n\n${source}`)}
    >
      Share
    </Button>
  );
  return (
    <Section title="Hadith" action={shareHadith}>
      <Quote arabic={arabic} english={english} source={source} className="card p-5 sm:p-8" />
    </Section>
  );
}
