import { BookOpen } from 'lucide-react';
import { juzAddress, verseAddress } from '@/domain/quran/addresses';
import { juzOf } from '@/domain/quran/juz';
import { pageOf } from '@/domain/quran/pages';
import type { Place } from '@/domain/quran/search/find-places';
import { locateVerse, namedVerse, SURAH_LENGTHS } from '@/domain/quran/verse-numbers';
import type { Surah } from '@/domain/quran/verses';
import { Entry } from '../contents';

export function PlaceEntry({ place, surahs }: { place: Place; surahs: Surah[] }) {
  const { kind, number, first, last = first, name } = place;
  const verse = namedVerse(first, surahs);
  const surah = surahs[number - 1];
  if (kind === 'surah' && surah) {
    const detail = `${name ?? surah.meaning} · ${SURAH_LENGTHS[number - 1]} verses`;
    return (
      <Entry
        address={verseAddress(first)}
        badge={number}
        title={surah.englishName}
        detail={detail}
        arabic={surah.name}
      />
    );
  }
  if (kind === 'verses') {
    const reference = last > first ? `${verse}–${locateVerse(last).verse}` : verse;
    return (
      <Entry
        address={verseAddress(first, { look: true })}
        badge={<BookOpen className="size-4.5" />}
        title={name ?? reference}
        detail={name ? reference : `Juz ${juzOf(first)} · Page ${pageOf(first)}`}
      />
    );
  }
  // A page opens in its juz, since it can hold several surahs.
  const address = kind === 'juz' ? juzAddress(number) : juzAddress(juzOf(first), first);
  const title = name ?? `${kind === 'juz' ? 'Juz' : 'Page'} ${number}`;
  return <Entry address={address} badge={number} title={title} detail={`From ${verse}`} />;
}
