import { BookOpen, Shuffle } from 'lucide-react';
import { useEffect, useState } from 'react';
import { type Verse, verseSource } from '@/domain/quran/verses';
import { useLoaded } from '@/features/core/use-loaded';
import { Button } from '@/ui/controls/button';
import { Empty, Loading } from '@/ui/feedback/states';
import { toast } from '@/ui/feedback/toast';
import { Page } from '@/ui/layout/page';
import { RowLink, Rows } from '@/ui/layout/rows';
import { Arabic } from '@/ui/media/quote';
import { HadithSection, useRandomHadith } from './random-hadith';
import { loadRandomVerse } from './random-verse';
import { Start } from './recitation/start';
import { SaveQuran } from './save-quran';
import { useChosenTranslation } from './translations/chosen';
import { VerseTranslation } from './translations/verse-translation';
import { VerseActions } from './verse-actions';

const FAILED = 'Failed to fetch Quran verse';

function VerseCard({ verse }: { verse: Verse }) {
  return (
    <article aria-label="Verse" className="card overflow-hidden">
      <header className="deep pattern flex items-center justify-between gap-3 px-5 py-3">
        <h2 className="text-lg leading-tight font-bold">
          {verse.surahEnglishName}
          <span className="block text-sm font-normal text-on-deep-muted">Verse {verse.numberInSurah}</span>
        </h2>
        <Arabic text={verse.surahName} className="text-2xl text-gold" />
      </header>
      <div className="grid grid-cols-1 gap-4 p-5 sm:p-8">
        <Arabic text={verse.arabic} className="text-[1.625rem] sm:text-3xl" />
        <div>
          <h3 className="eyebrow text-gilt">Tafsir (Translation)</h3>
          <VerseTranslation verse={verse} className="mt-1 sm:text-lg" />
          <p className="mt-2 text-sm text-muted">{verseSource(verse)}</p>
        </div>
        <Start plan={{ first: verse.number, last: verse.number, each: 1, rounds: 1 }} known={[verse]} label="Listen" />
        <VerseActions verse={verse} label="Read on" />
      </div>
    </article>
  );
}

export default function VersePage() {
  const [round, setRound] = useState(0);
  const hadith = useRandomHadith(round);
  const translation = useChosenTranslation();
  const { value: verse, failed } = useLoaded(`${round} ${translation.id}`, () => loadRandomVerse(translation));
  useEffect(() => {
    if (failed) toast.error(FAILED);
  }, [failed]);
  const reshuffle = (
    <Button icon={Shuffle} className="px-3! text-sm" onClick={() => setRound(round + 1)}>
      Reshuffle
    </Button>
  );
  return (
    <Page title="Verse and hadith" action={reshuffle} width="medium">
      {!hadith || (!verse && !failed) ? (
        <Loading />
      ) : (
        <div className="grid grid-cols-1 gap-5">
          {verse ? <VerseCard verse={verse} /> : <Empty icon={BookOpen} title={FAILED} />}
          <HadithSection hadith={hadith} />
          <Rows>
            <RowLink to="/read" icon={BookOpen} label="Pick a surah" />
            <SaveQuran />
          </Rows>
        </div>
      )}
    </Page>
  );
}
