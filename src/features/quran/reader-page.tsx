import { useMatch } from '@tanstack/react-router';
import { ChevronRight } from 'lucide-react';
import { useEffect } from 'react';
import { juzAddress, verseAddress, verseInAddress } from '@/domain/quran/addresses';
import { juzRange } from '@/domain/quran/juz';
import { namedVerse, surahRange } from '@/domain/quran/verse-numbers';
import { useLoaded } from '@/features/core/use-loaded';
import { ButtonLink } from '@/ui/controls/button';
import { useVisible } from '@/ui/device/use-visible';
import { NotFound } from '@/ui/feedback/not-found';
import { Page } from '@/ui/layout/page';
import { Arabic } from '@/ui/media/quote';
import { Passage } from './reader/passage';
import { sendReading } from './reading/own-reading';
import { loadIndex } from './verse-files';

const NEXT = { icon: ChevronRight, className: 'mt-4 w-full flex-row-reverse' };

/** Shows a surah, at /read/$surah, or a juz, at /read/juz/$juz. */
export default function ReaderPage() {
  const { params, search } = useMatch({ strict: false });
  const byJuz = 'juz' in params;
  const [juz, surah] = [byJuz ? Number(params.juz) : 0, 'surah' in params ? Number(params.surah) : 0];
  const range = byJuz ? juzRange(juz) : surahRange(surah);
  const surahs = useLoaded('index', loadIndex).value?.surahs;
  // The place goes to the outbox when they leave the reader or the app, and not at each verse.
  const visible = useVisible();
  useEffect(() => (visible ? () => void sendReading() : undefined), [visible]);

  const back = { to: '/read', label: 'All surahs' } as const;
  if (!range) {
    return (
      <Page title="Quran" back={back} width="medium">
        <NotFound
          title={`There is no such ${byJuz ? 'juz' : 'surah'}`}
        >{`The Quran has ${byJuz ? 30 : 114}.`}</NotFound>
      </Page>
    );
  }
  const from = verseInAddress(search.verse, range);
  const [own, next] = byJuz ? [] : [surahs?.[surah - 1], surahs?.[surah]];
  return (
    <Page
      title={byJuz ? `Juz ${juz}` : (own?.englishName ?? 'Quran')}
      // The space holds the line until the names come, so that the verses do not move.
      lead={
        byJuz ? `${namedVerse(range.first, surahs)} to ${namedVerse(range.last, surahs)}` : (own?.meaning ?? '\u00a0')
      }
      back={back}
      action={!byJuz && <Arabic text={own?.name ?? '\u00a0'} className="text-3xl text-gilt" />}
      width="medium"
    >
      <Passage
        key={`${range.first} ${from}`}
        {...range}
        byJuz={byJuz}
        from={from}
        looking={search.look !== undefined}
      />
      {next && (
        <ButtonLink {...verseAddress(range.last + 1)} {...NEXT}>
          Next surah: {next.englishName}
        </ButtonLink>
      )}
      {byJuz && juzRange(juz + 1) && (
        <ButtonLink {...juzAddress(juz + 1)} {...NEXT}>
          Next: Juz {juz + 1}
        </ButtonLink>
      )}
    </Page>
  );
}
