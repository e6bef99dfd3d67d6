import { Fragment, memo, useEffect, useRef, useState } from 'react';
import type { VerseRange } from '@/domain/quran/verse-numbers';
import type { Verse } from '@/domain/quran/verses';
import { Loading } from '@/ui/feedback/states';
import { MarksBefore, PortionEnd, splitAtMarks } from './marks';
import { NotHere } from './not-here';
import { usePageVerses } from './use-page-verses';
import { RunningVerse, VerseRow } from './verse-text';
import { RUNNING, UNDER_BAR, useView } from './view';

interface Props extends VerseRange {
  page: number;
  /** How much of the page is in this surah or juz, from 0 to 1. */
  share: number;
  byJuz: boolean;
  /** The first verse is on screen, so pages may now draw themselves as they come near. */
  opened: boolean;
  marked: number | undefined;
  portionEnd: number | undefined;
  /** The bookmarked verses of this page, joined so that equal lists compare as equal. */
  bookmarked: string;
  /** Given while the reader is on its way to a verse of this page. */
  onDrawn: (() => void) | undefined;
  onChoose(verse: Verse): void;
}

/** About how tall a whole page is on a phone, in em. */
const HEIGHT = { running: 60, verses: 170 };

/** Contained, so that the browser need not go through all the earlier pages when it draws one more. */
const DRAWN = { ...UNDER_BAR, contain: 'layout paint' };

/** One page of the mushaf. Until it comes near the screen it is only an empty box, so a long surah costs no more to open. */
export const MushafPage = memo((props: Props) => {
  const { page, first, last, share, byJuz, opened, marked, portionEnd, bookmarked, onDrawn, onChoose } = props;
  const box = useRef<HTMLDivElement>(null);
  const [wasNear, setWasNear] = useState(false);
  const arabicOnly = useView((view) => view.arabicOnly);
  const wanted = wasNear || onDrawn !== undefined;
  const { loaded, isTrying } = usePageVerses({ first, last }, wanted);
  useEffect(() => {
    if (!opened || wasNear || !box.current) return;
    const observer = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && setWasNear(true), {
      rootMargin: '200%',
    });
    observer.observe(box.current);
    return () => observer.disconnect();
  }, [opened, wasNear]);
  useEffect(() => {
    if (loaded) onDrawn?.();
  }, [loaded, onDrawn]);

  if (!loaded) {
    return (
      <div
        ref={box}
        data-page={page}
        style={{ height: `${share * (arabicOnly ? HEIGHT.running : HEIGHT.verses)}em` }}
        className="overflow-hidden"
      >
        {wanted && <Loading />}
      </div>
    );
  }
  const { verses, bismillah } = loaded;
  const isCut = verses.at(-1)?.number !== last;
  const Text = arabicOnly ? RunningVerse : VerseRow;
  const draw = (verse: Verse) => (
    <Text
      key={verse.number}
      verse={verse}
      marked={verse.number === marked}
      bookmarked={bookmarked.split(',').includes(String(verse.number))}
      onChoose={onChoose}
    />
  );
  return (
    <div ref={box} data-page={page} style={DRAWN}>
      {verses[0]?.number !== first && <NotHere title="This part is not on this phone" isTrying={isTrying} />}
      {splitAtMarks(verses, portionEnd).map((run) => (
        <Fragment key={run[0]?.number}>
          {run[0] && <MarksBefore verse={run[0]} byJuz={byJuz} bismillah={bismillah} />}
          {arabicOnly ? (
            <p lang="ar" dir="rtl" style={RUNNING} className="px-4 py-3 font-arabic sm:px-8">
              {run.map(draw)}
            </p>
          ) : (
            <ol aria-label="Verses">{run.map(draw)}</ol>
          )}
          {portionEnd && run.at(-1)?.number === portionEnd && <PortionEnd last={portionEnd} />}
        </Fragment>
      ))}
      {isCut && verses.length > 0 && <NotHere title="The rest is not on this phone" isTrying={isTrying} />}
      {!isCut && arabicOnly && <p className="border-b border-line pb-2 text-center text-xs text-muted">Page {page}</p>}
    </div>
  );
});
