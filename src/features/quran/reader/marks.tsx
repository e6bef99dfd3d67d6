// What stands between verses: the start of a juz or a surah, and the end of today's portion.

import { Check } from 'lucide-react';
import { today } from '@/data/store/site';
import { juzOf, juzStart } from '@/domain/quran/juz';
import { readUpTo } from '@/domain/quran/plan';
import { followsBismillah } from '@/domain/quran/signs';
import type { Verse } from '@/domain/quran/verses';
import { Button } from '@/ui/controls/button';
import { Arabic } from '@/ui/media/quote';
import { updatePlan, useReading } from '../reading/own-reading';
import { ARABIC } from './view';

const startsJuz = ({ number }: Verse): boolean => juzStart(juzOf(number)) === number;

/** Splits a page's verses wherever a mark comes between two. */
export function splitAtMarks(verses: Verse[], portionEnd: number | undefined): Verse[][] {
  const runs: Verse[][] = [];
  for (const verse of verses) {
    if (runs.length === 0 || verse.numberInSurah === 1 || startsJuz(verse) || verse.number - 1 === portionEnd)
      runs.push([]);
    runs.at(-1)?.push(verse);
  }
  return runs;
}

export function MarksBefore({ verse, byJuz, bismillah }: { verse: Verse; byJuz: boolean; bismillah: string }) {
  const opens = verse.numberInSurah === 1;
  return (
    <>
      {!byJuz && startsJuz(verse) && (
        <p className="eyebrow bg-gilt-tint py-2 text-center text-gilt">Juz {juzOf(verse.number)}</p>
      )}
      {byJuz && opens && (
        <div className="deep pattern flex items-center justify-between gap-3 px-4 py-1 sm:px-8">
          <h2 className="text-lg font-bold">{verse.surahEnglishName}</h2>
          <Arabic text={verse.surahName} className="text-2xl text-gold" />
        </div>
      )}
      {followsBismillah(verse.number) && (
        <div style={ARABIC}>
          <Arabic text={bismillah} className="px-4 pt-3 text-center text-primary" />
        </div>
      )}
    </>
  );
}

export function PortionEnd({ last }: { last: number }) {
  const isRead = useReading(({ nextVerse }) => nextVerse > last);
  return (
    <div
      role="status"
      className="flex min-h-15 items-center justify-between gap-3 bg-tint px-4 text-sm font-semibold sm:px-8"
    >
      {isRead ? 'Today’s portion is read' : 'Today’s portion ends here'}
      {isRead ? (
        <Check className="size-5 text-primary" />
      ) : (
        <Button onClick={() => updatePlan(readUpTo(useReading.getState(), last + 1, today()))}>Mark as read</Button>
      )}
    </div>
  );
}
