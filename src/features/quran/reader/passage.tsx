import { useEffect, useState } from 'react';
import { pageOf, pageRange } from '@/domain/quran/pages';
import { portionOn } from '@/domain/quran/plan';
import type { Verse } from '@/domain/quran/verses';
import { useAwakeWhileUsed } from '@/features/core/awake-while-used';
import { useToday } from '@/features/core/clock';
import { useBookmarks } from '../reading/bookmarks';
import { useReading } from '../reading/own-reading';
import { ListenDialog } from '../recitation/listen-dialog';
import { isSounding, usePlayer, useRecitedVerse } from '../recitation/player';
import { TranslationCredit } from '../translations/translation-credit';
import { MushafPage } from './mushaf-page';
import { ReaderBar } from './reader-bar';
import { type Opening, useFollow } from './use-follow';
import { VerseMenu } from './verse-menu';
import { useView } from './view';

/** A surah or a juz, as one scroll. */
export function Passage(opening: Opening) {
  const { first, last, byJuz, from, looking } = opening;
  const { goal, goTo, arrive, opened, top } = useFollow(opening);
  const { arabicOnly, size } = useView();
  const bookmarks = useBookmarks();
  const today = useToday();
  const portionEnd = useReading((plan) => portionOn(plan, today)?.last);
  const [chosen, choose] = useState<Verse>();
  useAwakeWhileUsed(top);

  const [listenFrom, askToListen] = useState<number>();
  // A look at one verse does not follow a recitation that was already under way.
  const [ignored] = useState(() => (looking ? usePlayer.getState()?.plan : undefined));
  const [recited, sounding] = [useRecitedVerse(opening, ignored), usePlayer(isSounding)];
  useEffect(() => {
    if (sounding && recited) goTo(recited);
  }, [sounding, recited, goTo]);

  const marked = chosen?.number ?? recited ?? (from > first ? from : undefined);
  const pages = Array.from({ length: pageOf(last) - pageOf(first) + 1 }, (_, index) => {
    const page = pageOf(first) + index;
    const whole = pageRange(page);
    const part = { first: Math.max(first, whole.first), last: Math.min(last, whole.last) };
    const holds = (verse = 0): boolean => verse >= part.first && verse <= part.last;
    return (
      <MushafPage
        key={page}
        page={page}
        {...part}
        share={(part.last - part.first + 1) / (whole.last - whole.first + 1)}
        byJuz={byJuz}
        opened={opened}
        marked={holds(marked) ? marked : undefined}
        portionEnd={portionEnd}
        bookmarked={bookmarks.verses.filter(holds).join()}
        onDrawn={holds(goal) ? arrive : undefined}
        onChoose={choose}
      />
    );
  });
  return (
    <>
      <div className="-mx-4 border-line bg-surface sm:mx-0 sm:border-x">
        <ReaderBar first={first} last={last} top={top} opened={opened} onGo={goTo} onListen={() => askToListen(top)} />
        <div style={{ fontSize: `${size}rem` }}>{pages}</div>
      </div>
      {!arabicOnly && <TranslationCredit className="mt-3 text-center" />}
      {chosen && (
        <VerseMenu
          verse={chosen}
          byJuz={byJuz}
          bookmarked={bookmarks.verses.includes(chosen.number)}
          onBookmark={bookmarks.toggle}
          onListen={askToListen}
          onClose={() => choose(undefined)}
        />
      )}
      {listenFrom && (
        <ListenDialog first={first} last={last} from={listenFrom} onClose={() => askToListen(undefined)} />
      )}
    </>
  );
}
